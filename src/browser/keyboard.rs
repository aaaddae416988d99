use js_sys::{Array, Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::KeyboardEvent;

use super::features::property;

/// Whether the key is a part of a shortcut, which belongs to the browser.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// Autofill sends bare `keydown` events, which have no key.
pub fn is_real(event: &KeyboardEvent) -> bool {
    event.is_instance_of::<KeyboardEvent>()
}

/// What each place of the player's keyboard types. Only Chromium tells.
pub async fn layout() -> Option<Vec<(String, String)>> {
    let keyboard = property(&window().navigator(), "keyboard")?;
    let ask: Function = property(&keyboard, "getLayoutMap")?.dyn_into().ok()?;
    let map = JsFuture::from(Promise::resolve(&ask.call0(&keyboard).ok()?)).await.ok()?;
    let pair = |entry| {
        let pair = Array::from(&entry);
        Some((pair.get(0).as_string()?, pair.get(1).as_string()?))
    };
    Some(Array::from(&map).iter().filter_map(pair).collect())
}
