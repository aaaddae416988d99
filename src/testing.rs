//! What the property tests beside the code share.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// `original` with a few bytes removed, replaced or copied from elsewhere in it.
pub fn mutated(original: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let original = original.into();
    vec(any::<(Index, Index, u8)>(), 1..4).prop_map(move |edits| {
        let mut bytes = original.clone();
        for (place, source, byte) in edits {
            let (place, copied) = (place.index(bytes.len()), *source.get(&original));
            match byte % 4 {
                0 => drop(bytes.remove(place)),
                1 => bytes.insert(place, copied),
                2 => bytes[place] = copied,
                _ => bytes[place] = source.index(256) as u8,
            }
        }
        bytes
    })
}

/// Descriptions of small levels with the pieces that suit gravity, but without that key. Many are not at rest.
pub fn side_views() -> impl Strategy<Value = String> {
    let glyphs = vec(select("..................########**KL$OQG".chars().collect::<Vec<_>>()), 30);
    (glyphs, 0..30usize, 0..4usize, 0..4usize).prop_map(|(mut glyphs, exit, row, column)| {
        let tail = 6 * row + column;
        glyphs[tail..tail + 3].copy_from_slice(&['>', '>', 'A']);
        glyphs[if (tail..tail + 3).contains(&exit) { 29 } else { exit }] = '@';
        let rows: Vec<String> = glyphs.chunks(6).map(String::from_iter).collect();
        format!("goal: exit\ntick: step\nseed: 1\n{}", rows.join("\n"))
    })
}
