//! Key presses, and the keyboard's layout.

use super::{features::property, focus};
use crate::app::input::keyboard::KeyPress;
use js_sys::{Array, Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::KeyboardEvent;

/// `None` for the bare `keydown` events that autofill sends, which have no key.
pub fn key_press(event: &KeyboardEvent) -> Option<KeyPress> {
    event.is_instance_of::<KeyboardEvent>().then(|| KeyPress {
        code: event.code(),
        typed: event.key(),
        is_repeat: event.repeat(),
        has_shift: event.shift_key(),
        has_control: event.ctrl_key() || event.meta_key(),
        has_alt: event.alt_key(),
        focus: focus::holder(),
    })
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
