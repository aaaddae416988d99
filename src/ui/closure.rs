//! Closures as props.

use std::sync::Arc;

use super::words::Text;

/// Like Leptos's `Callback`, in less of the download: it needs no slot in the reactive arena, and
/// has one method where a `dyn Fn` has three.
pub struct Closure<Arguments, Output = ()>(Arc<dyn Run<Arguments, Output>>);

/// A value that a view asks for again whenever a signal behind it changes.
pub type Live<T> = Closure<(), T>;

trait Run<Arguments, Output>: Send + Sync {
    fn run(&self, arguments: Arguments) -> Output;
}

impl<Output, F: Fn() -> Output + Send + Sync> Run<(), Output> for F {
    fn run(&self, (): ()) -> Output {
        self()
    }
}

impl<A, Output, F: Fn(A) -> Output + Send + Sync> Run<(A,), Output> for F {
    fn run(&self, (argument,): (A,)) -> Output {
        self(argument)
    }
}

impl<Output> Closure<(), Output> {
    pub fn call(&self) -> Output {
        self.0.run(())
    }
}

impl<A, Output> Closure<(A,), Output> {
    pub fn call(&self, argument: A) -> Output {
        self.0.run((argument,))
    }
}

impl<Arguments, Output> Clone for Closure<Arguments, Output> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<Output, F: Fn() -> Output + Send + Sync + 'static> From<F> for Closure<(), Output> {
    fn from(closure: F) -> Self {
        Self(Arc::new(closure))
    }
}

impl<A, Output, F: Fn(A) -> Output + Send + Sync + 'static> From<F> for Closure<(A,), Output> {
    fn from(closure: F) -> Self {
        Self(Arc::new(closure))
    }
}

impl From<String> for Live<String> {
    fn from(text: String) -> Self {
        Self::from(move || text.clone())
    }
}

impl From<&str> for Live<String> {
    fn from(text: &str) -> Self {
        Self::from(text.to_owned())
    }
}

impl From<Text> for Live<String> {
    fn from(text: Text) -> Self {
        Self::from(text.get())
    }
}
