use leptos::{ev::EventDescriptor, prelude::window};
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};

/// Listens on the window for as long as the caller lives, ahead of the elements' own handlers.
pub(super) fn listen<E: EventDescriptor + 'static>(event: E, handler: impl FnMut(E::EventType) + 'static) {
    let options = UseEventListenerOptions::default().capture(true).passive(false);
    let _stop = use_event_listener_with_options(window(), event, handler, options);
}
