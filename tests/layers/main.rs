//! Imports run one way: from layer to layer, and from file to file.

mod checks;
mod graph;
mod source;
mod tests;

use graph::imports;
use source::Sources;
use std::path::Path;

/// Each imports only from those before it.
const LAYERS: [&str; 17] = [
    "grid", "rules", "game", "pilot", "solver", "maker", "formats", "room", "store", "session", "sound",
    "editor", "shapes", "words", "app", "browser", "ui",
];

fn sources() -> Sources {
    source::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let cycles = checks::cycles(&imports(&sources()));
    assert!(cycles.is_empty(), "\n{}", cycles.join("\n"));
}

#[test]
fn a_layer_imports_only_from_those_before_it() {
    let imports = checks::backward_imports(&imports(&sources()), &LAYERS);
    assert!(imports.is_empty(), "\n{}", imports.join("\n"));
}

#[test]
fn the_layers_are_the_folders_of_src() {
    let mismatches = checks::mismatched_layers(&sources(), &LAYERS);
    assert!(mismatches.is_empty(), "\n{}", mismatches.join("\n"));
}
