//! Cuts the WebAssembly into a first part and later ones, at the functions that are marked `wasm_split`.
//!
//! Trunk can't, and the cut has to come before wasm-bindgen. So this starts again from what Cargo built, and
//! overwrites `snake.js` and `snake_bg.wasm`.

use crate::{
    site::{PROGRAM, Site},
    tools,
};
use eyre::{Result, WrapErr};
use std::fs;
use wasm_split_cli_support::{Options, transform};

/// The script that fetches the later parts.
pub const LOADER: &str = "later.js";
const LOADERS_FETCH: &str = include_str!("../../../assets/fetch-wasm.js");

const WASM_BINDGEN: [&str; 4] = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports"];
const WASM_OPT: [&str; 10] = [
    "-Oz",
    // Functions that differ in a constant gzip smaller as they are than merged.
    "--skip-pass=merge-similar-functions",
    // The copies of a generic function then lie side by side, which gzips 20 KB smaller. The names are dropped after.
    "--reorder-functions-by-name",
    // Inlined functions gzip so much worse that the longer download outweighs the quicker start.
    "--one-caller-inline-max-function-size=0",
    // What Rust uses by default.
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

pub fn split(site: &Site) -> Result<()> {
    let whole = tools::build_program()?;
    let folder = site.path(PROGRAM);
    let (first, loader_address) = (folder.join("snake.wasm"), format!("./{LOADER}"));

    let mut options = Options::new(&whole.wasm);
    options.output_dir = &folder;
    options.main_out_path = &first;
    options.link_name = &loader_address;
    options.main_module = "./snake.js";
    let later_parts = transform(options).wrap_err("the WebAssembly could not be split")?.split_modules;

    let loader = format!("{PROGRAM}/{LOADER}");
    site.write(&loader, &format!("{LOADERS_FETCH}\n{}", site.read(&loader)?))?;

    let mut wasm_bindgen = tools::wasm_bindgen(&whole.wasm_bindgen_version);
    tools::run(wasm_bindgen.args(WASM_BINDGEN).arg(&first).arg("--out-dir").arg(&folder))?;
    fs::remove_file(first)?;

    for part in later_parts.iter().chain([&folder.join("snake_bg.wasm")]) {
        tools::run(tools::wasm_opt().args(WASM_OPT).arg(part).arg("-o").arg(part))?;
    }
    Ok(())
}
