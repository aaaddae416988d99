//! `<For>` and `<Show>` with their types erased, so that each is downloaded once.
//!
//! Their children are made untracked: they may read signals freely, and are made again only when
//! the component's own condition says so.

use leptos::prelude::*;

use super::closure::{Closure, Live};

/// One view for each key, made when the key appears and left alone until it goes.
#[component]
pub fn Keyed(
    #[prop(into)] keys: Live<Vec<u32>>,
    #[prop(into)] draw: Closure<(u32,), AnyView>,
) -> impl IntoView {
    view! { <For each=move || keys.call() key=|&key| key children=move |key| untrack(|| draw.call(key)) /> }
}

/// Shows its children while `when` holds.
#[component]
pub fn While(#[prop(into)] when: Live<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Keyed keys=move || Vec::from_iter(when.call().then_some(0)) draw=move |_: u32| children() /> }
}

/// Makes its children anew whenever `key` changes.
#[component]
pub fn Fresh(#[prop(into)] key: Edition, children: ChildrenFn) -> impl IntoView {
    view! { <Keyed keys=move || vec![key.0.get()] draw=move |_: u32| children() /> }
}

/// Counts the changes of something. It is made from a closure that returns the thing.
#[derive(Clone, Copy)]
pub struct Edition(Memo<u32>);

impl Edition {
    /// For what can't be compared: every write to a signal that `track` reads is a change.
    pub fn of_writes(track: impl Fn() + Send + Sync + 'static) -> Self {
        Self::counting(Live::from(move || {
            track();
            true
        }))
    }

    /// Subscribes the caller to the changes.
    pub fn follow(self) {
        // A memo is lazy. One that is only tracked is never computed, and so never changes.
        self.0.get();
    }

    fn counting(has_changed: Live<bool>) -> Self {
        Self(Memo::new(move |count: Option<&u32>| count.unwrap_or(&0) + u32::from(has_changed.call())))
    }
}

impl<K: PartialEq + Send + 'static, F: Fn() -> K + Send + Sync + 'static> From<F> for Edition {
    fn from(read: F) -> Self {
        let last = std::sync::Mutex::new(None);
        Self::counting(Live::from(move || {
            let now = Some(read());
            last.lock().is_ok_and(|mut last| std::mem::replace(&mut *last, now) != *last)
        }))
    }
}
