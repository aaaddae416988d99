//! What the property tests beside the code share.

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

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
