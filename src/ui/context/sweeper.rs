//! The page's one workaround. In reactive_graph 0.2.16 a view that has gone stays subscribed to the signals
//! that it read, so a signal that lives as long as the page would grow with every game.

use leptos::{prelude::*, reactive::graph::Source};

#[derive(Clone, Copy, Default)]
pub struct Sweeper(StoredValue<Vec<Callback<()>>>);

pub fn provide_sweeper() {
    provide_context(Sweeper::default());
}

/// A signal for a context: an ordinary one, which is swept whenever a new game begins.
pub fn page_signal<T: Send + Sync + 'static>(value: T) -> RwSignal<T> {
    let signal = RwSignal::new(value);
    // The views that are still there run again, and so subscribe again.
    let sweep = Callback::new(move |()| {
        signal.notify();
        signal.clear_subscribers();
    });
    expect_context::<Sweeper>().0.write_value().push(sweep);
    signal
}

impl Sweeper {
    pub fn sweep(self) {
        self.0.read_value().iter().for_each(|sweep| sweep.run(()));
    }
}
