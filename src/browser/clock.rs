//! Time and chance, which the rest of the game is handed and never fetches.

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageChannel, Performance};

use super::window;

/// Milliseconds on a clock that never goes back.
pub fn steady_ms() -> u64 {
    thread_local! {
        static PERFORMANCE: Option<Performance> = window().performance();
    }
    PERFORMANCE.with(|clock| clock.as_ref().map_or_else(unix_ms, |clock| clock.now() as u64))
}

/// Lets the browser do other work first. A timer would be held back in a hidden tab.
pub async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    let arrival = js_sys::Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        let _ = JsFuture::from(arrival).await;
    }
}

pub fn unix_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// For seeds and ids, neither of which is a secret: the time will do if the browser has no better.
pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| unix_ms())
}

/// The date in the player's time zone, as `language` writes it.
pub fn local_date(unix_ms: u64, language: &str) -> String {
    let date = js_sys::Date::new(&(unix_ms as f64).into());
    date.to_locale_date_string(language, &JsValue::UNDEFINED).into()
}
