//! Each check returns its complaints.

use std::collections::{BTreeSet, VecDeque};

use crate::{graph::Graph, source::Sources};

/// A shortest cycle through each file that is on one and has not been shown yet.
pub fn cycles(graph: &Graph) -> Vec<String> {
    let mut cycles: Vec<Vec<&str>> = Vec::new();
    for file in graph.keys() {
        if !cycles.iter().any(|cycle| cycle.contains(&file.as_str())) {
            cycles.extend(shortest_cycle(graph, file));
        }
    }
    cycles.iter().map(|cycle| cycle.join(" -> ")).collect()
}

fn shortest_cycle<'a>(graph: &'a Graph, start: &'a str) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::new();
    let mut routes = VecDeque::from([vec![start]]);
    while let Some(route) = routes.pop_front() {
        for next in graph[*route.last()?].iter().filter(|&next| seen.insert(next)) {
            let longer = [&route[..], &[next.as_str()]].concat();
            if next == start {
                return Some(longer);
            }
            routes.push_back(longer);
        }
    }
    None
}

pub fn backward_imports(graph: &Graph, layers: &[&str]) -> Vec<String> {
    // Files outside the layers, such as `lib.rs`, come after them all.
    let rank =
        |file: &str| layers.iter().position(|&layer| folder(file) == Some(layer)).unwrap_or(layers.len());
    let imports = graph.iter().flat_map(|(file, imported)| imported.iter().map(move |other| (file, other)));
    let backward = imports.filter(|(file, other)| rank(other) > rank(file));
    backward.map(|(file, other)| format!("{file} imports {other}")).collect()
}

pub fn mismatched_layers(sources: &Sources, layers: &[&str]) -> Vec<String> {
    let folders: BTreeSet<&str> = sources.keys().filter_map(|file| folder(file)).collect();
    let gone = layers.iter().filter(|layer| !folders.contains(*layer));
    let unnamed = folders.iter().filter(|folder| !layers.contains(folder));
    let gone = gone.map(|layer| format!("the layer {layer} is gone"));
    gone.chain(unnamed.map(|folder| format!("the folder {folder} is not a layer"))).collect()
}

fn folder(file: &str) -> Option<&str> {
    file.split_once('/').map(|(folder, _)| folder)
}
