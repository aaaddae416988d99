//! The document round the game.

use super::features::has;
use leptos::prelude::{document, window};
use web_sys::{CssStyleSheet, Event};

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

/// Adds our own SVG markup to `#sprites`, for `<use>` to find.
pub fn add_drawings(markup: &str) {
    _ = document()
        .get_element_by_id("sprites")
        .map(|sprites| sprites.insert_adjacent_html("beforeend", markup));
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

/// Takes away what `index.html` shows until the game is here.
pub fn end_loading() {
    if let Some(loading) = document().get_element_by_id("loading") {
        loading.remove();
    }
}

/// Asks `boot.js` to show its sentence and reload button.
fn show_failure() {
    let _ = Event::new("snake:fatal").and_then(|event| window().dispatch_event(&event));
}

/// After a panic no Rust can run.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        show_failure();
    }));
}
