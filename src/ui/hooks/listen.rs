use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::JsCast;

/// Listens on the window for as long as the caller lives, ahead of the elements' own handlers.
pub fn listen<E: EventDescriptor<EventType: JsCast>>(event: E, handler: impl Fn(E::EventType) + 'static) {
    add_listener(EventListenerPhase::Capture, event, handler);
}

/// The same, but after the elements have had their turn.
pub fn listen_last<E: EventDescriptor<EventType: JsCast>>(
    event: E,
    handler: impl Fn(E::EventType) + 'static,
) {
    add_listener(EventListenerPhase::Bubble, event, handler);
}

fn add_listener<E: EventDescriptor<EventType: JsCast>>(
    phase: EventListenerPhase,
    event: E,
    handler: impl Fn(E::EventType) + 'static,
) {
    let options = EventListenerOptions { phase, passive: false };
    let listener = EventListener::new_with_options(&window(), event.name(), options, move |event| {
        untrack(|| handler(event.clone().unchecked_into()));
    });
    // The caller's owner drops it, which removes it.
    StoredValue::new_local(listener);
}
