//! Follows each path to the file that defines what it names.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::{self, Module, Names, Sources};

/// The files that each file imports from.
pub type Graph = BTreeMap<String, BTreeSet<String>>;

pub fn imports(sources: &Sources) -> Graph {
    let modules = source::modules(sources);
    let mut resolver = Resolver { modules: &modules, pending: Vec::new() };
    let mut graph = Graph::new();
    for (path, module) in &modules {
        let targets = module.mentions.iter().filter_map(|mention| resolver.resolve(path, mention));
        let files = targets.filter_map(|target| match target {
            Target::Item(home) => Some(modules[&home].file.clone()),
            Target::Module(_) => None,
        });
        graph.entry(module.file.clone()).or_default().extend(files.filter(|file| *file != module.file));
    }
    graph
}

enum Target {
    Module(Names),
    /// An item, by the module that defines it.
    Item(Names),
}

struct Resolver<'a> {
    modules: &'a BTreeMap<Names, Module>,
    /// The look-ups under way, since globs can lead back to where they began.
    pending: Vec<(Names, String)>,
}

impl Resolver<'_> {
    /// What `path` means inside the module `from`. `None` is outside the crate.
    fn resolve(&mut self, from: &Names, path: &[String]) -> Option<Target> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            // `step` may be both a module and the function in it.
            let is_last = index + 1 == path.len();
            let is_child = self.modules.contains_key(&child);
            match name.as_str() {
                "crate" => module.clear(),
                "self" => {}
                "super" => drop(module.pop()),
                _ if is_child && !is_last => module = child,
                _ => match self.look_up(&module, name) {
                    Some(Target::Module(found)) => module = found,
                    None if is_child => module = child,
                    // What a macro defines can't always be seen, but the path says where it is.
                    None if index > 0 => return Some(Target::Item(module)),
                    found => return found,
                },
            }
        }
        Some(Target::Module(module))
    }

    fn look_up(&mut self, path: &Names, name: &String) -> Option<Target> {
        let (module, question) = (&self.modules[path], (path.clone(), name.clone()));
        if module.items.contains(name) {
            return Some(Target::Item(path.clone()));
        }
        if self.pending.contains(&question) {
            return None;
        }
        self.pending.push(question);
        let used_as =
            |name| module.uses.iter().filter(move |(used, _)| used == name).map(|(_, source)| source);
        let found = match used_as(name.as_str()).next() {
            Some(source) => self.resolve(path, source),
            None => used_as("*").find_map(|glob| {
                // Ending in `self` says that it is a module, and spares a search of every other glob.
                match self.resolve(path, &[&glob[..], &["self".into()]].concat())? {
                    Target::Module(source) => self.look_up(&source, name),
                    Target::Item(_) => None,
                }
            }),
        };
        self.pending.pop();
        found.or_else(|| module.generated.contains(name).then(|| Target::Item(path.clone())))
    }
}
