//! The page's window and preferences.

use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use web_sys::{CssStyleSheet, Event};

use super::features::has;
use crate::store::Language;

/// A link to this site, without whatever query the player came by.
pub fn link_to(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or_default().to_owned() + fragment
}

/// In CSS pixels.
pub fn window_size() -> (u32, u32) {
    let pixels =
        |side: Result<JsValue, JsValue>| side.ok().and_then(|side| side.as_f64()).unwrap_or(0.0) as u32;
    (pixels(window().inner_width()), pixels(window().inner_height()))
}

/// The first of the browser's languages that we speak.
pub fn preferred_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::serving(&tag.as_string()?)).unwrap_or(Language::English)
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// Adds styles after the page's own. The Content-Security-Policy would refuse a `<style>`.
pub fn add_styles(css: &str) {
    if let Ok(sheet) = CssStyleSheet::new() {
        let _ = sheet.replace_sync(css);
        document().adopted_style_sheets().push(&sheet);
    }
}

pub fn has_full_screen() -> bool {
    has(&document(), "fullscreenEnabled")
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

pub fn toggle_full_screen() {
    match (document().fullscreen_element(), document().document_element()) {
        (None, Some(root)) => drop(root.request_fullscreen()),
        _ => document().exit_fullscreen(),
    }
}

/// That of the first board, while `index.html` shows it.
pub fn seed_on_show() -> Option<u64> {
    document().get_element_by_id("first-board")?.get_attribute("data-seed")?.parse().ok()
}

/// Takes away what `index.html` shows until the game is here.
pub fn end_loading() {
    if let Some(loading) = document().get_element_by_id("loading") {
        loading.remove();
    }
}

/// Asks `boot.js` to show its sentence and reload button.
pub fn show_failure() {
    let _ = Event::new("snake:fatal").and_then(|event| window().dispatch_event(&event));
}

/// After a panic no Rust can run.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        show_failure();
    }));
}
