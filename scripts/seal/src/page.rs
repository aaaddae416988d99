//! What a release build adds to `index.html`.

use crate::{Result, hash};

const POLICY_TAG: &str = r#"<meta http-equiv="Content-Security-Policy""#;
const PREVIEW: &str = "icons/preview.png";

/// Adds a policy that allows the site's own files, the page's inline scripts and styles, and nothing else.
pub fn with_policy(html: &str) -> Result<String> {
    // Browsers normalise line ends before they hash an element.
    let mut html = html.replace("\r\n", "\n");
    if let Some(stale) = html.find(POLICY_TAG) {
        html.replace_range(stale..end_of_tag(&html, stale)?, "");
    }

    let policy = [
        "default-src 'none'",
        &format!("script-src 'self' 'wasm-unsafe-eval'{}", inline_hashes(&html, "script")?),
        &format!("style-src{}", inline_hashes(&html, "style")?),
        // Players' own pictures are data addresses, made from files.
        "img-src 'self' data: blob:",
        "connect-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    .join("; ");

    // A policy governs only what follows it, and the charset has to stay within the first kilobyte.
    let charset = html.find("<meta charset").ok_or("index.html has no <meta charset>")?;
    html.insert_str(end_of_tag(&html, charset)?, &format!(r#"{POLICY_TAG} content="{policy}">"#));
    Ok(html)
}

/// Fills the page's `<template>`, unless that has been done.
pub fn with_first_board(html: &str, draw: impl FnOnce() -> Result<String>) -> Result<String> {
    Ok(match html.split_once("<template></template>") {
        Some((before, after)) => format!("{before}<template>{}</template>{after}", draw()?),
        None => html.to_owned(),
    })
}

/// Asks for the program before the styles, which the browser would otherwise have to read through first.
pub fn with_program_first(html: &str) -> Result<String> {
    let styles = html.find("<style").ok_or("index.html has no <style>")?;
    let end_of_head = html.find("</head>").ok_or("index.html has no </head>")?;
    let links = html[..end_of_head].rfind("</style>").ok_or("a <style> is not closed")? + "</style>".len();
    Ok([&html[..styles], &html[links..end_of_head], &html[styles..links], &html[end_of_head..]].concat())
}

/// A script that only another script imports would cost a round trip of its own.
pub fn with_preloaded(html: &str, script: &str) -> Result<String> {
    let (head, rest) = html.split_at(html.find("<style").ok_or("index.html has no <style>")?);
    Ok(format!(r#"{head}<link rel="modulepreload" href="./{script}" crossorigin="anonymous">{rest}"#))
}

/// Most chat apps show a link's picture only if its address is absolute.
pub fn with_absolute_preview(html: &str, site_address: &str) -> String {
    html.replace(PREVIEW, &format!("{}/{PREVIEW}", site_address.trim_end_matches('/')))
}

fn inline_hashes(html: &str, tag: &str) -> Result<String> {
    let mut hashes = String::new();
    for (start, _) in html.match_indices(&format!("<{tag}")) {
        let rest = &html[end_of_tag(html, start)?..];
        let (content, _) = rest.split_once(&format!("</{tag}>")).ok_or(format!("a <{tag}> is not closed"))?;
        hashes += &format!(" '{}'", hash(content));
    }
    Ok(hashes)
}

fn end_of_tag(html: &str, start: usize) -> Result<usize> {
    Ok(start + html[start..].find('>').ok_or("index.html ends inside a tag")? + 1)
}
