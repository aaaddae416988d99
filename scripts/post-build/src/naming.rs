//! Names the program's folder after all that is in it.
//!
//! Parts of two builds would corrupt each other's memory. This way they never share an address, so no cache mixes them.

use crate::site::{PAGE, PROGRAM, Site};
use eyre::{Result, bail};
use sha2::{Digest, Sha256};
use std::{collections::BTreeSet, fs};

pub fn name_program(site: &Site) -> Result<()> {
    let files = site.files()?;
    let folders = files.iter().filter_map(|file| Some(file.split_once('/')?.0));
    let programs = BTreeSet::from_iter(folders.filter(|folder| folder.starts_with(PROGRAM)));
    let [old] = Vec::from_iter(&programs)[..] else {
        bail!("there must be one {PROGRAM} folder, but there are {}", programs.len());
    };

    let contents = format!("{:?}", Site::at(site.path(old)).hashes()?);
    let new = format!("{PROGRAM}-{:.16x}", Sha256::digest(contents));
    if *old != new {
        fs::rename(site.path(old), site.path(&new))?;
    }
    site.write(PAGE, &site.read(PAGE)?.replace(&format!("./{old}/"), &format!("./{new}/")))
}
