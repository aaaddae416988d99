//! Time and chance, which the rest of the game is handed and never fetches.

use crate::{rules::daily::Day, store::Now};
use js_sys::{Date, Object, Reflect};
use leptos::prelude::window;
use web_sys::Performance;

/// Milliseconds on a clock that never goes back.
pub fn steady_ms() -> u64 {
    thread_local! {
        static PERFORMANCE: Option<Performance> = window().performance();
    }
    PERFORMANCE.with(|clock| clock.as_ref().map_or_else(Date::now, Performance::now)) as u64
}

pub fn now() -> Now {
    let date = Date::new_0();
    Now::new(date.get_time() as u64, -date.get_timezone_offset() as i32)
}

/// For seeds and ids, neither of which is a secret: the time will do if the browser has no better.
pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| Date::now() as u64)
}

/// The date in the player's time zone, as `language` writes it.
pub fn local_date(unix_ms: u64, language: &str) -> String {
    Date::new(&(unix_ms as f64).into()).to_locale_date_string(language, &Object::new()).into()
}

/// Parts of a date as `language` writes them. `parts` are options of `Intl.DateTimeFormat`.
pub fn date_in_words(day: Day, language: &str, parts: &[(&str, &str)]) -> String {
    let options = Object::new();
    for (name, value) in parts.iter().chain(&[("timeZone", "UTC")]) {
        let _ = Reflect::set(&options, &(*name).into(), &(*value).into());
    }
    let unix_ms = f64::from(day.0) * 86_400_000.0;
    Date::new(&unix_ms.into()).to_locale_date_string(language, &options).into()
}

pub fn local_date_and_time(unix_ms: u64, language: &str) -> String {
    Date::new(&(unix_ms as f64).into()).to_locale_string(language, &Object::new()).into()
}
