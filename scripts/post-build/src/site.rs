//! The files of a built site.

use base64::{Engine, engine::general_purpose::STANDARD};
use eyre::{Result, WrapErr};
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, fs, path::PathBuf};
use walkdir::WalkDir;

pub const PAGE: &str = "index.html";
/// The folder in which `index.html` has Trunk put all scripts and WebAssembly.
pub const PROGRAM: &str = "program";

pub struct Site(PathBuf);

impl Site {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.join(file)
    }

    pub fn read(&self, file: &str) -> Result<String> {
        fs::read_to_string(self.path(file)).wrap_err_with(|| format!("{file} can't be read"))
    }

    pub fn write(&self, file: &str, text: &str) -> Result<()> {
        fs::write(self.path(file), text).wrap_err_with(|| format!("{file} can't be written"))
    }

    /// Every file's address within the site. Dotfiles don't count, as many hosts drop them.
    pub fn files(&self) -> Result<Vec<String>> {
        let mut files = Vec::new();
        for entry in WalkDir::new(&self.0).sort_by_file_name() {
            let path = entry?.into_path();
            let names = Vec::from_iter(path.strip_prefix(&self.0)?.iter().map(|name| name.to_string_lossy()));
            if path.is_file() && !names.iter().any(|name| name.starts_with('.')) {
                files.push(names.join("/"));
            }
        }
        Ok(files)
    }

    /// Each of those files with its hash.
    pub fn hashes(&self) -> Result<BTreeMap<String, String>> {
        self.files()?.into_iter().map(|file| Ok((file.clone(), hash(fs::read(self.path(&file))?)))).collect()
    }
}

/// A hash in the form that both the policy and `fetch`'s `integrity` take.
pub fn hash(content: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(content)))
}
