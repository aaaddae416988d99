//! The relays that the site lists.

use crate::room::Relay;
use leptos::prelude::window;
use percent_encoding::percent_decode_str;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Response, Url};

/// A link names one by a byte.
const MOST: usize = 256;

/// A site without the file has none. It is an error if the site can't be reached.
pub async fn list() -> Result<Vec<Relay>, JsValue> {
    let response: Response = JsFuture::from(window().fetch_with_str("relays.txt")).await?.unchecked_into();
    let text =
        JsFuture::from(response.text()?).await?.as_string().filter(|_| response.ok()).unwrap_or_default();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(lines.filter_map(|line| relay(line, &response.url())).take(MOST).collect())
}

fn relay(line: &str, base: &str) -> Option<Relay> {
    let url = Url::new_with_base(line, base).ok()?;
    let decoded = |part: String| percent_decode_str(&part).decode_utf8_lossy().into_owned();
    let login = Some((decoded(url.username()), decoded(url.password()))).filter(|(user, _)| !user.is_empty());
    let scheme = url.protocol().replace("http", "ws");
    Some(Relay { address: format!("{scheme}//{}{}{}", url.host(), url.pathname(), url.search()), login })
}
