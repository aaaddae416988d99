use super::features::{has, property};
use crate::app::page::SheetResult;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

/// Offers a link on the system's sheet.
pub async fn by_sheet(message: &str, link: &str) -> SheetResult {
    let navigator = window().navigator();
    if !has(&navigator, "share") {
        return SheetResult::Missing;
    }
    let data = ShareData::new();
    data.set_text(message);
    data.set_url(link);
    match JsFuture::from(navigator.share_with_data(&data)).await {
        Ok(_) => SheetResult::Used,
        Err(error) if property(&error, "name").is_some_and(|name| name == "AbortError") => {
            SheetResult::Aborted
        }
        Err(_) => SheetResult::Missing,
    }
}

/// Says whether `text` reached the clipboard.
pub async fn by_clipboard(text: &str) -> bool {
    let navigator = window().navigator();
    has(&navigator, "clipboard") && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}
