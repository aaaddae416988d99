//! Fills in `assets/sw.js` with the files of one build.

use crate::{
    page, relays,
    site::{PAGE, Site, hash},
};
use eyre::{OptionExt, Result};
use std::collections::BTreeMap;

const WORKER: &str = "sw.js";
const TEMPLATE: &str = include_str!("../../../assets/sw.js");
const BLANK: &str = r#"{ version: "", files: {} }"#;

pub fn write_worker(site: &Site) -> Result<()> {
    let mut hashes = site.hashes()?;
    // Installers and link previews fetch the icons; the game never does. Relays are of no use offline.
    hashes.retain(|file, _| file != WORKER && file != relays::FILE && !file.starts_with("icons/"));

    // Visitors ask for the folder, and some hosts redirect `index.html` to it.
    let address = |file: &str| format!("./{}", if file == PAGE { "" } else { file });
    let files = format!("{:?}", BTreeMap::from_iter(hashes.iter().map(|(file, hash)| (address(file), hash))));

    let template = page::without_remarks(TEMPLATE)?;
    let (before, after) =
        template.split_once(BLANK).ok_or_eyre("assets/sw.js has no blank BUILD to fill in")?;
    site.write(WORKER, &format!("{before}{{ version: {:?}, files: {files} }}{after}", hash(&files)))
}
