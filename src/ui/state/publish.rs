//! Writing to signals that live for long.

use leptos::{prelude::*, reactive::graph::Source};

/// Sets a signal only if that changes it, so that its views sleep otherwise.
pub fn publish<T: PartialEq + Clone + Send + Sync + 'static>(signal: RwSignal<T>, value: &T) {
    if signal.with_untracked(|last| last != value) {
        signal.set(value.clone());
        forget_readers(signal);
    }
}

/// In reactive_graph 0.2.16 a view that has gone stays subscribed, so a signal would grow with every game and dialog.
/// Call this just after a change: the views that are still there are about to run, and subscribe again.
pub fn forget_readers(signal: impl Source) {
    signal.clear_subscribers();
}
