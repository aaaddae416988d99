//! Cuts the WebAssembly in two, at the function that `src/ui/later.rs` marks.
//!
//! Trunk can't, and the cut has to come before wasm-bindgen. So this starts again from what Cargo built, and
//! overwrites Trunk's two files.

use crate::{Result, order, tools::Tool};
use cargo_metadata::MetadataCommand;
use std::{ffi::OsStr, fs, path::Path};
use wasm_split_cli_support::{Options, transform};

/// What the splitter calls the later part.
const LATER: &str = "split_later.wasm";

const WASM_BINDGEN: &[&str] = &["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports"];
const SHRINK: &[&str] = &[
    "-Oz",
    // Functions that are alike compress best when they stay whole, and keep the names that they are ordered by.
    "--one-caller-inline-max-function-size=0",
    "--skip-pass=merge-similar-functions",
    "--debuginfo",
];
const REORDER: &[&str] = &["--reorder-functions-by-name"];
const FEATURES: &[&str] = &[
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Returns the name of the script that loads the later part, or nothing for a site that was split before.
pub fn split(site: &Path) -> Result<Option<String>> {
    // Every file carries the build's hash, as parts of two builds would corrupt each other.
    let build = name_of_build(site)?;
    let (loader, later) = (format!("{build}_later.js"), format!("{build}_later.wasm"));
    if site.join(&later).exists() {
        return Ok(None);
    }

    let cargo = MetadataCommand::new().exec()?;
    let target = cargo.target_directory.as_std_path();
    let bindgen = cargo.packages.iter().find(|package| package.name == "wasm-bindgen");
    let wasm_bindgen =
        Tool::wasm_bindgen(&bindgen.ok_or("wasm-bindgen is no dependency")?.version.to_string());

    let parts = target.join("split");
    let first = parts.join(format!("{build}.wasm"));

    let whole = fs::read(target.join("wasm32-unknown-unknown/release/snake.wasm"))?;
    let (loader_address, bindings_address) = (format!("./{loader}"), format!("./{build}.js"));
    let mut options = Options::new(&whole);
    options.output_dir = &parts;
    options.main_out_path = &first;
    options.link_name = &loader_address;
    options.main_module = &bindings_address;
    transform(options)?;

    wasm_bindgen.run(WASM_BINDGEN, &[first.as_ref(), OsStr::new("--out-dir"), site.as_ref()])?;
    fs::write(site.join(&loader), fs::read_to_string(parts.join(&loader))?.replace(LATER, &later))?;
    fs::copy(parts.join(LATER), site.join(&later))?;
    for part in [format!("{build}_bg.wasm"), later] {
        shrink(&site.join(part))?;
    }
    fs::remove_dir_all(parts)?;
    Ok(Some(loader))
}

fn shrink(file: &Path) -> Result<()> {
    let optimise = |passes| {
        Tool::wasm_opt().run(&[FEATURES, passes].concat(), &[file.as_ref(), OsStr::new("-o"), file.as_ref()])
    };
    optimise(SHRINK)?;
    fs::write(file, order::named_by_place(&fs::read(file)?)?)?;
    optimise(REORDER)
}

/// `snake-` and a hash.
fn name_of_build(site: &Path) -> Result<String> {
    let mut names = fs::read_dir(site)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let build = names.find_map(|name| {
        name.strip_suffix("_bg.wasm").filter(|build| build.starts_with("snake-")).map(str::to_owned)
    });
    Ok(build.ok_or("Trunk has built no WebAssembly")?)
}
