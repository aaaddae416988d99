//! Fills in `assets/sw.js` with the files of one build.

use crate::{Result, hash};
use std::{collections::BTreeMap, fs, path::Path};

pub const FILE: &str = "sw.js";
const TEMPLATE: &str = include_str!("../../../assets/sw.js");
const BLANK: &str = r#"{ version: "", files: {} }"#;

/// Installers and link previews fetch `icons`; the game never does, so a visit need not pay for them.
const NOT_CACHED: [&str; 2] = [FILE, "icons"];

pub fn for_site(site: &Path) -> Result<String> {
    let mut hashes = BTreeMap::new();
    hash_folder(site, "./", &mut hashes)?;

    // Trunk names files before wasm-opt rewrites them, so only their contents can tell two builds apart.
    let files = format!("{hashes:?}");
    let build = format!("{{ version: {:?}, files: {files} }}", hash(&files));

    let (before, after) = TEMPLATE.split_once(BLANK).ok_or("assets/sw.js has no blank BUILD to fill in")?;
    Ok(format!("{before}{build}{after}"))
}

fn hash_folder(folder: &Path, address: &str, hashes: &mut BTreeMap<String, String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if NOT_CACHED.contains(&name.as_str()) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            hash_folder(&entry.path(), &format!("{address}{name}/"), hashes)?;
        } else {
            // Visitors ask for the folder, and some hosts redirect `index.html` to it.
            let name = if name == "index.html" { "" } else { &name };
            hashes.insert(format!("{address}{name}"), hash(fs::read(entry.path())?));
        }
    }
    Ok(())
}
