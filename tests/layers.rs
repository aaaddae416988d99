//! A module imports only from those above it.

use std::{fs, path::Path};

const LAYERS: [&str; 10] =
    ["grid", "rules", "game", "pilot", "formats", "store", "play", "shapes", "browser", "ui"];

#[test]
fn imports_run_one_way() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (depth, layer) in LAYERS.iter().enumerate() {
        check(&source.join(layer), &LAYERS[depth + 1..]);
    }
}

#[test]
fn nested_imports_are_seen() {
    let code = "use crate::{a::{b, c}, d::e};\nfn f() { crate::g::h(i::j) }";
    assert_eq!(modules_named(code), ["a", "d", "g"]);
}

fn check(path: &Path, below: &[&str]) {
    // Tests may use whatever helps them.
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return;
    }
    if let Ok(entries) = fs::read_dir(path) {
        return entries.for_each(|entry| check(&entry.unwrap().path(), below));
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    for module in modules_named(&code) {
        // What `lib.rs` exports again would hide which module it is from.
        let is_export = module.starts_with(char::is_uppercase) || module == "step";
        assert!(!below.contains(&module) && !is_export, "{} imports crate::{module}", path.display());
    }
}

/// The first word of every path that starts at `crate::`.
fn modules_named(code: &str) -> Vec<&str> {
    let mut modules = Vec::new();
    for path in code.split("crate::").skip(1) {
        modules.extend(first_word(path));
        let mut depth = 0;
        for (place, symbol) in path.char_indices() {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (depth, symbol) {
                (0, _) => break,
                (1, '{' | ',') => modules.extend(first_word(&path[place + 1..])),
                _ => {}
            }
        }
    }
    modules
}

fn first_word(text: &str) -> Option<&str> {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().filter(|word| !word.is_empty())
}
