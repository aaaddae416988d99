//! Reads the source, and finds the paths that each file names.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    Attribute, Ident, ItemMod, ItemUse, Macro, UseTree, Visibility,
    buffer::Cursor,
    parse::{ParseStream, Parser},
    visit::{self, Visit},
};

/// The text of each file, by its path under `src`.
pub type Sources = BTreeMap<String, String>;
/// `a::b::c`, as its names.
pub type Names = Vec<String>;

pub fn read(folder: &Path) -> Sources {
    let mut sources = Sources::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        if path.is_dir() {
            sources.extend(read(&path).into_iter().map(|(file, text)| (format!("{name}/{file}"), text)));
        } else if name.ends_with(".rs") {
            sources.insert(name.into(), fs::read_to_string(&path).unwrap());
        }
    }
    sources
}

#[derive(Default)]
pub struct Module {
    pub file: String,
    /// The items that it defines.
    pub items: Vec<String>,
    /// The words in its top-level macro calls, any of which may become an item.
    pub generated: Vec<String>,
    /// What each `use` brings into scope. A glob is named `*`.
    pub uses: Vec<(String, Names)>,
    /// The paths in its code and in its private `use`s.
    pub mentions: BTreeSet<Names>,
}

/// Every module that `lib.rs` leads to outside tests, by its path from the crate's root.
pub fn modules(sources: &Sources) -> BTreeMap<Names, Module> {
    let mut scanner = Scanner { sources, modules: BTreeMap::new(), path: Names::new() };
    scanner.scan_file("lib.rs");
    scanner.modules
}

struct Scanner<'a> {
    sources: &'a Sources,
    modules: BTreeMap<Names, Module>,
    path: Names,
}

impl Scanner<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.path.clone()).or_default()
    }

    fn scan_file(&mut self, file: &str) {
        let text = self.sources.get(file).unwrap_or_else(|| panic!("{file} is missing"));
        self.module().file = file.into();
        self.visit_file(&syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}")));
    }

    /// A macro's body need not be Rust, so its paths are picked out of its tokens.
    fn scan_tokens(&mut self, mut cursor: Cursor) {
        while let Some((_, next)) = cursor.token_tree() {
            let (path, after) = leading_path(cursor);
            if let Some((inside, ..)) = cursor.any_group() {
                self.scan_tokens(inside);
            }
            cursor = if path.is_empty() { next } else { after };
            self.module().mentions.insert(path);
        }
    }
}

impl Visit<'_> for Scanner<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        use syn::Item::*;

        let (attributes, name) = match item {
            Const(item) => (&item.attrs, Some(&item.ident)),
            Enum(item) => (&item.attrs, Some(&item.ident)),
            Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Macro(item) => (&item.attrs, item.ident.as_ref()),
            Static(item) => (&item.attrs, Some(&item.ident)),
            Struct(item) => (&item.attrs, Some(&item.ident)),
            Trait(item) => (&item.attrs, Some(&item.ident)),
            Type(item) => (&item.attrs, Some(&item.ident)),
            Impl(item) => (&item.attrs, None),
            Mod(item) => (&item.attrs, None),
            Use(item) => (&item.attrs, None),
            _ => return,
        };
        if !is_for_tests(attributes) {
            self.module().items.extend(name.map(Ident::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let words = item.mac.tokens.clone().into_iter().map(|token| token.to_string());
        self.module().generated.extend(words);
        self.visit_macro(&item.mac);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        let parent_file = self.module().file.clone();
        self.path.push(item.ident.to_string());
        if item.content.is_some() {
            self.module().file = parent_file;
            visit::visit_item_mod(self, item);
        } else {
            let stem = self.path.join("/");
            let is_plain = self.sources.contains_key(&format!("{stem}.rs"));
            self.scan_file(&if is_plain { stem + ".rs" } else { stem + "/mod.rs" });
        }
        self.path.pop();
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        for (name, path) in flatten(&item.tree, &[]) {
            if matches!(item.vis, Visibility::Inherited) {
                self.module().mentions.insert(path.clone());
            }
            self.module().uses.push((name, path));
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.module()
            .mentions
            .insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_macro(&mut self, call: &Macro) {
        self.visit_path(&call.path);
        // The parser only lends its cursor, so its complaint that nothing was consumed is dropped.
        let scan = |input: ParseStream| {
            self.scan_tokens(input.cursor());
            Ok(())
        };
        let _ = scan.parse2(call.tokens.clone());
    }
}

/// `#[cfg(test)]`, or the same with `fuzzing`.
fn is_for_tests(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("cfg")).any(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        ["test", "any(test,fuzzing)"].contains(&condition.as_str()) || condition.starts_with("all(test,")
    })
}

/// Each name that a `use` tree brings into scope, and its path.
fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<(String, Names)> {
    let path_to = |name: &Ident| {
        if name == "self" && !prefix.is_empty() {
            prefix.to_vec()
        } else {
            [prefix, &[name.to_string()]].concat()
        }
    };
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &path_to(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|tree| flatten(tree, prefix)).collect(),
        UseTree::Glob(_) => vec![("*".into(), prefix.to_vec())],
        UseTree::Rename(rename) => vec![(rename.rename.to_string(), path_to(&rename.ident))],
        UseTree::Name(name) => {
            let path = path_to(&name.ident);
            vec![(path[path.len() - 1].clone(), path)]
        }
    }
}

/// The names joined by `::` at `cursor`, and what follows them.
fn leading_path(mut cursor: Cursor) -> (Names, Cursor) {
    let colon =
        |cursor| Cursor::punct(cursor).filter(|(sign, _)| sign.as_char() == ':').map(|(_, rest)| rest);
    let mut path = Names::new();
    while let Some((name, rest)) = cursor.ident() {
        path.push(name.to_string());
        let Some(after_colons) = colon(rest).and_then(colon) else { return (path, rest) };
        cursor = after_colons;
    }
    (path, cursor)
}
