//! Thin adapters over the browser. Each copes with its feature being absent or refused.

pub(crate) mod audio;
pub(crate) mod clock;
pub(crate) mod files;
pub(crate) mod focus;
pub(crate) mod frames;
pub(crate) mod gamepad;
pub(crate) mod keyboard;
pub(crate) mod offline;
pub(crate) mod page;
pub(crate) mod picture;
pub(crate) mod share;
pub(crate) mod storage;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, EventTarget};

/// Listens for as long as the page lives, ahead of the elements' own handlers.
pub(crate) fn listen(target: &EventTarget, event: &'static str, handler: Box<dyn FnMut(&Event)>) {
    let options = EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    EventListener::new_with_options(target, event, options, handler).forget();
}

/// web-sys binds optional features as if they were always there, so ask first.
fn has(object: &JsValue, feature: &str) -> bool {
    js_sys::Reflect::get(object, &feature.into()).is_ok_and(|value| value.is_truthy())
}

fn create<T: JsCast>(tag: &str) -> Option<T> {
    Some(document().create_element(tag).ok()?.unchecked_into())
}
