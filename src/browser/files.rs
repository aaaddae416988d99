use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, File, HtmlAnchorElement, Url};

use super::features::create;

/// Long enough for any browser to have begun the download.
const URL_LIFETIME_MS: u32 = 10_000;

/// Reads one byte past `limit` at most, which is enough for the reader to refuse the file.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, limit as i32 + 1).ok()?;
    let buffer = JsFuture::from(start.array_buffer()).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}

pub fn dropped(event: &DragEvent) -> Option<File> {
    event.data_transfer()?.files()?.get(0)
}

pub fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    let url = blob.and_then(|blob| Url::create_object_url_with_blob(&blob));
    if let (Ok(url), Some(link)) = (url, create::<HtmlAnchorElement>("a")) {
        link.set_href(&url);
        link.set_download(name);
        link.click();
        Timeout::new(URL_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
    }
}
