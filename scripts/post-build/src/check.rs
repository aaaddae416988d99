//! Reads a finished site as a browser would, for addresses that lead nowhere.

use crate::site::Site;
use eyre::{Result, ensure};
use regex::Regex;

/// What the program imports in place of its later parts until it has been split.
const PLACEHOLDER: &str = "__wasm_split_placeholder__";

pub fn check(site: &Site) -> Result<()> {
    let relative_address = Regex::new(r#"["']([\w./-]+\.(?:css|html|js|png|svg|wasm|webmanifest))["']"#)?;
    let is_text = |file: &&String| [".html", ".js", ".webmanifest"].iter().any(|end| file.ends_with(end));

    for file in site.files()?.iter().filter(is_text) {
        let text = site.read(file)?;
        ensure!(
            !text.contains(PLACEHOLDER),
            "{file} imports {PLACEHOLDER}: it has split points, but was not split"
        );

        for (_, [address]) in relative_address.captures_iter(&text).map(|found| found.extract()) {
            // This is no file, but wasm-bindgen's name for what the script hands to the WebAssembly.
            let is_import_name = address.ends_with("_bg.js");
            let named = site.path(file).with_file_name(address);
            ensure!(is_import_name || named.is_file(), "{file} names {address}, which is not there");
        }
    }
    Ok(())
}
