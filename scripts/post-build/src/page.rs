//! What a release build adds to `index.html`.

use crate::site::{PROGRAM, hash};
use eyre::{Result, ensure};
use regex::Regex;

const CHARSET: &str = r#"<meta charset="utf-8" />"#;
const POLICY_TAG: &str = r#"<meta http-equiv="Content-Security-Policy""#;
const PREVIEW: &str = "icons/preview.png";

/// Adds a policy that allows the site's own files, the page's inline scripts and styles, its relays, and nothing else.
pub fn with_policy(html: &str, relay_origins: &str) -> Result<String> {
    // Browsers normalise line ends before they hash an element.
    let html = html.replace("\r\n", "\n");
    let html = Regex::new(&format!("{POLICY_TAG}[^>]*>"))?.replace(&html, "");

    let policy = [
        "default-src 'none'",
        &format!("script-src 'self' 'wasm-unsafe-eval'{}", inline_hashes(&html, "script")?),
        &format!("style-src{}", inline_hashes(&html, "style")?),
        // Players' own pictures are data addresses, made from files.
        "img-src 'self' data: blob:",
        &format!("connect-src 'self'{relay_origins}"),
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    .join("; ");

    // A policy governs only what follows it, and the charset has to stay within the first kilobyte.
    replace_one(&html, CHARSET, &format!(r#"{CHARSET}{POLICY_TAG} content="{policy}" />"#))
}

/// Comments and indentation are for readers of the source, and are a sixth of the gzipped page.
pub fn without_remarks(text: &str) -> Result<String> {
    Ok(Regex::new(r"(?ms)^[ \t]*(?:/\*.*?\*/|<!--.*?-->|//[^\n]*)?[ \t\r\n]*")?.replace_all(text, "").into())
}

pub fn with_first_board(html: &str, board: &str) -> Result<String> {
    replace_one(html, "<template></template>", &format!("<template>{board}</template>"))
}

/// A script that only another script imports would cost a round trip of its own.
pub fn with_preloaded(html: &str, script: &str) -> Result<String> {
    let link = |script| format!(r#"<link rel="modulepreload" href="./{PROGRAM}/{script}" />"#);
    replace_one(html, &link("snake.js"), &(link("snake.js") + &link(script)))
}

/// Most chat apps show a link's picture only if its address is absolute.
pub fn with_absolute_preview(html: &str, site_address: &str) -> String {
    html.replace(&format!("\"{PREVIEW}"), &format!("\"{}/{PREVIEW}", site_address.trim_end_matches('/')))
}

fn inline_hashes(html: &str, tag: &str) -> Result<String> {
    let element = Regex::new(&format!("(?s)<{tag}[^>]*>(.*?)</{tag}>"))?;
    Ok(element.captures_iter(html).map(|found| format!(" '{}'", hash(&found[1]))).collect())
}

fn replace_one(html: &str, old: &str, new: &str) -> Result<String> {
    ensure!(html.matches(old).count() == 1, "index.html must have exactly one {old}");
    Ok(html.replace(old, new))
}
