//! The programs that sealing runs: those that Trunk has just used, and the game's own.

use crate::Result;
use directories::ProjectDirs;
use std::{ffi::OsStr, path::PathBuf, process::Command};

pub struct Tool(PathBuf);

impl Tool {
    pub fn wasm_bindgen(version: &str) -> Self {
        Self::find(&format!("wasm-bindgen-{version}"), "wasm-bindgen")
    }

    /// The version is the one in `Trunk.toml`.
    pub fn wasm_opt() -> Self {
        Self::find("wasm-opt-version_121/bin", "wasm-opt")
    }

    /// Trunk has downloaded the program to its cache, unless the one on PATH was of the right version.
    fn find(cache_folder: &str, program: &str) -> Self {
        let cached =
            ProjectDirs::from("dev", "trunkrs", "trunk").map(|trunk| trunk.cache_dir().join(cache_folder));
        Self(cached.filter(|folder| folder.is_dir()).unwrap_or_default().join(program))
    }

    pub fn run(&self, flags: &[&str], paths: &[&OsStr]) -> Result<()> {
        match Command::new(&self.0).args(flags).args(paths).status() {
            Ok(status) if status.success() => Ok(()),
            outcome => Err(format!("{} failed: {outcome:?}", self.0.display()).into()),
        }
    }
}

pub fn draw_first_board() -> Result<String> {
    let output = Command::new(env!("CARGO")).args(["run", "--quiet", "--bin", "first-board"]).output()?;
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout)?),
        false => Err(format!("first-board failed: {}", String::from_utf8_lossy(&output.stderr)).into()),
    }
}
