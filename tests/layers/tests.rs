//! Each check can fail, on a crate small enough to read.

use crate::{checks, graph::imports, source::Sources};

/// A crate of the layers `low` and `high`, with this code in `low/a.rs` and `low/b.rs`.
fn sample(a: &str, b: &str) -> Sources {
    let files = [
        ("lib.rs", "mod high; mod low; pub use high::Top;"),
        ("high/mod.rs", "pub struct Top;"),
        ("low/mod.rs", "mod a; mod b; #[cfg(test)] mod tests; pub use a::{A, a}; pub use b::*;"),
        ("low/a.rs", &format!("pub struct A; pub fn a() {{}} {a}")),
        ("low/b.rs", &format!("pub struct B; texts! {{ HELLO: \"Hello\"; }} {b}")),
        ("low/tests.rs", "use crate::high::Top;"),
    ];
    files.into_iter().map(|(file, text)| (file.into(), text.into())).collect()
}

fn imported_by_a(code: &str) -> Vec<String> {
    imports(&sample(code, ""))["low/a.rs"].iter().cloned().collect()
}

#[test]
fn an_import_leads_to_the_defining_file_however_it_is_written() {
    for code in [
        "use super::b::B;",
        "use super::B as Other;",
        "use crate::{low::{self, B}};",
        "use super::HELLO;",
        "use super::*; fn f(_: B) {}",
        "use super::b as other; fn f(_: other::B) {}",
        "fn f() { crate::low::B::new(); }",
        "fn f() { view! { <p>{self::super::HELLO}</p> } }",
        "mod inner { use super::super::B; }",
    ] {
        assert_eq!(imported_by_a(code), ["low/b.rs"], "{code}");
    }
}

#[test]
fn tests_re_exports_and_other_crates_are_not_imports() {
    for code in [
        "#[cfg(test)] use super::B;",
        "#[cfg(test)] mod tests { use crate::Top; }",
        "impl A { #[cfg(test)] fn f(_: super::B) {} }",
        "pub use super::B;",
        "use std::fmt::*; use other::B; fn f(_: B) {}",
    ] {
        assert_eq!(imported_by_a(code), [""; 0], "{code}");
    }
}

#[test]
fn a_cycle_is_found_and_printed() {
    let cycles = |a, b| checks::cycles(&imports(&sample(a, b)));
    assert_eq!(cycles("use super::B;", "use super::a;"), ["low/a.rs -> low/b.rs -> low/a.rs"]);
    assert_eq!(cycles("use super::B;", ""), [""; 0]);
}

#[test]
fn a_parent_that_calls_its_child_imports_it() {
    let mut sources = sample("use super::helper;", "");
    sources.get_mut("low/mod.rs").unwrap().push_str("fn helper() { a::a() }");
    assert_eq!(checks::cycles(&imports(&sources)), ["low/a.rs -> low/mod.rs -> low/a.rs"]);
}

#[test]
fn an_import_from_a_later_layer_is_found_behind_a_re_export() {
    let graph = imports(&sample("use crate::Top;", ""));
    assert_eq!(checks::backward_imports(&graph, &["low", "high"]), ["low/a.rs imports high/mod.rs"]);
    assert_eq!(checks::backward_imports(&graph, &["high", "low"]), [""; 0]);
}

#[test]
fn a_missing_layer_and_an_unnamed_folder_are_found() {
    let mismatches = |layers| checks::mismatched_layers(&sample("", ""), layers);
    assert_eq!(mismatches(&["low", "high"]), [""; 0]);
    assert_eq!(
        mismatches(&["low", "middle"]),
        ["the layer middle is gone", "the folder high is not a layer"]
    );
}
