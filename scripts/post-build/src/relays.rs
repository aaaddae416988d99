//! `relays.txt`, the brokers that rooms go through.

use crate::site::Site;
use eyre::{Result, ensure};
use regex::Regex;
use std::env;

pub const FILE: &str = "relays.txt";

pub fn write(site: &Site) -> Result<()> {
    let relays = env::var("SNAKE_RELAYS").unwrap_or_default();
    let addresses = relays.split([' ', ',', '\t', '\r', '\n']).filter(|address| !address.is_empty());
    site.write(FILE, &addresses.map(|address| format!("{address}\n")).collect::<String>())?;
    origins(site).map(drop)
}

/// Those of the relays that are not on the site itself, each after a space, for its policy to allow.
pub fn origins(site: &Site) -> Result<String> {
    let absolute = Regex::new(r"^(wss?://)(?:[^/@]*@)?([\w.:\[\]-]+)(?:[/?]|$)")?;
    let (text, mut origins) = (site.read(FILE)?, String::new());
    for line in
        text.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| !line.starts_with('#'))
    {
        match absolute.captures(line) {
            Some(parts) => origins += &format!(" {}{}", &parts[1], &parts[2]),
            None => ensure!(
                !line.contains(':') && !line.starts_with("//"),
                "a relay is a path of the site, or starts with wss:// or ws://, and {line} does neither"
            ),
        }
    }
    Ok(origins)
}
