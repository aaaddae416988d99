//! Says which order of a module's functions compresses best. Gzip looks back only 32 KB, so the many copies of a
//! generic function have to stand side by side, and the likest of them next to each other.

use crate::Result;
use std::collections::HashMap;
use wasm_encoder::{Module, NameMap, NameSection, RawSection};
use wasmparser::{KnownCustom, Name, Parser, Payload};

/// A function of fewer bytes is more like other short ones than like its namesakes.
const SHORT: usize = 96;

/// The module with each function named by its place in that order, for `wasm-opt` to sort by.
pub fn named_by_place(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut module, mut bodies, mut names) = (Module::new(), Vec::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::CodeSectionEntry(body) = &payload {
            bodies.push(body.as_bytes());
        } else if let Payload::CustomSection(section) = &payload {
            names.extend(function_names(section.as_known())?);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }

    // Imported functions have the first numbers.
    let first = names.keys().max().ok_or("the functions have no names")? + 1 - bodies.len() as u32;
    let mut functions: Vec<(u32, &[u8])> = (first..).zip(bodies).collect();
    functions.sort_by_key(|&(index, body)| {
        // A mangled name ends in `17h` and a hash, which differs from copy to copy.
        let path = names.get(&index).and_then(|name| name.rsplit_once("17h")).map(|(path, _)| path);
        (path.filter(|_| body.len() >= SHORT), body)
    });
    let mut places: Vec<(u32, usize)> = functions.iter().map(|&(index, _)| index).zip(0..).collect();
    places.sort();

    let (mut section, mut map) = (NameSection::new(), NameMap::new());
    for (index, place) in places {
        map.append(index, &format!("f{place:06}"));
    }
    section.functions(&map);
    module.section(&section);
    Ok(module.finish())
}

fn function_names(section: KnownCustom<'_>) -> Result<Vec<(u32, &str)>> {
    let KnownCustom::Name(parts) = section else { return Ok(Vec::new()) };
    let Some(Name::Function(map)) = parts.flatten().find(|part| matches!(part, Name::Function(_))) else {
        return Ok(Vec::new());
    };
    map.into_iter().map(|naming| Ok(naming.map(|naming| (naming.index, naming.name))?)).collect()
}
