use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::{has, window};

/// Offers a link on the system's sheet, and says whether it opened.
pub async fn by_sheet(message: &str, link: &str) -> bool {
    let navigator = window().navigator();
    if !has(&navigator, "share") {
        return false;
    }
    let data = ShareData::new();
    data.set_text(message);
    data.set_url(link);
    match JsFuture::from(navigator.share_with_data(&data)).await {
        Ok(_) => true,
        // The player saw the sheet and closed it.
        Err(error) => js_sys::Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError"),
    }
}

/// Says whether `text` reached the clipboard.
pub async fn by_clipboard(text: &str) -> bool {
    let navigator = window().navigator();
    has(&navigator, "clipboard") && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}
