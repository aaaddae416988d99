//! Installing the game, and asking the browser to keep its storage.

use super::features::property;
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Function;
use leptos::prelude::{document, window};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

thread_local! {
    /// Chromium's offer, which is the only way to show its question.
    static OFFER: RefCell<Option<Event>> = const { RefCell::new(None) };
}

/// Holds the browser's own offer back, so that it comes between games.
pub fn watch(on_offer: impl Fn() + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeinstallprompt", options, move |event| {
        event.prevent_default();
        OFFER.set(Some(event.clone()));
        on_offer();
    })
}

pub fn ask() {
    OFFER.take().into_iter().for_each(|offer| call(&offer, "prompt"));
}

/// Only iOS has this property, and it is true in an installed app.
pub fn is_by_hand() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"standalone".into()).is_ok_and(|it| it == JsValue::FALSE)
        && window().navigator().max_touch_points() > 0
}

/// Without a manifest, iOS starts an app at the address that it was added from. The result puts it back.
pub fn hide_manifest() -> impl FnOnce() + Send + Sync {
    let set_relation = |from: &str, to: &str| {
        if let Ok(Some(link)) = document().query_selector(&format!("link[rel={from}]")) {
            _ = link.set_attribute("rel", to);
        }
    };
    set_relation("manifest", "hidden-manifest");
    move || set_relation("hidden-manifest", "manifest")
}

/// Firefox would put a question to the player, so it is not asked.
pub fn keep_storage() {
    let navigator = window().navigator();
    if !navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox")) {
        property(&navigator, "storage").iter().for_each(|storage| call(storage, "persist"));
    }
}

/// For a method that may be missing, and whose promise is of no interest.
fn call(object: &JsValue, method: &str) {
    let promise =
        property(object, method).and_then(|method| method.dyn_into::<Function>().ok()?.call0(object).ok());
    if let Some(promise) = promise.and_then(|promise| promise.dyn_into::<js_sys::Promise>().ok()) {
        leptos::task::spawn_local(async { _ = wasm_bindgen_futures::JsFuture::from(promise).await });
    }
}
