//! Trunk's `post_build` hook: splits a release build in two, gives its page the first board, and seals it with a
//! Content-Security-Policy and a service worker.
//!
//! It is written in Rust because Cargo is the one tool that every user of Trunk has, on every system.

mod order;
mod page;
mod split;
mod tools;
mod worker;

use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};
use std::{env, error::Error, fs, path::PathBuf};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    // The policy would block the live reload of `trunk serve`, and the worker would hide each edit.
    if env::var("TRUNK_PROFILE")? != "release" {
        return Ok(());
    }
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);

    let index = site.join("index.html");
    let html = page::with_first_board(&fs::read_to_string(&index)?, tools::draw_first_board)?;
    let mut html = page::with_policy(&page::with_program_first(&html)?)?;
    if let Some(loader) = split::split(&site)? {
        html = page::with_preloaded(&html, &loader)?;
    }
    if let Ok(address) = env::var("SNAKE_SITE_URL") {
        html = page::with_absolute_preview(&html, &address);
    }
    fs::write(index, html)?;

    // Last, because it holds a hash of the finished page.
    fs::write(site.join(worker::FILE), worker::for_site(&site)?)?;
    Ok(())
}

/// A hash in the form that both the policy and `fetch`'s `integrity` take.
fn hash(content: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(content)))
}
