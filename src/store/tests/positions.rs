//! Each puzzle keeps its own position.

use super::{MemoryStorage, at, import, keys_in, troubles};
use crate::store::{Position, Store, Trouble, positions::MOST_POSITIONS};

/// Players have files like this, so it is never regenerated.
const EXPORT: &str = include_str!("../../../tests/frozen/export-v1-positions.txt");

fn position(code: &str, time: u64) -> Position {
    Position { date: at(time).unix_ms, code: code.into(), hints: 0, began_on: None }
}

/// A dash stands for none.
fn codes(store: &mut Store, puzzles: &[&str]) -> String {
    let codes: Vec<_> =
        puzzles.iter().map(|puzzle| store.position(puzzle).map_or("-".into(), |it| it.code)).collect();
    codes.join(" ")
}

#[test]
fn two_tabs_keep_each_others_positions_until_they_are_forgotten_or_erased() {
    let (storage, long) = (MemoryStorage::default(), "#play?map=".repeat(9000));
    storage.delay_replication();
    storage.open().keep_position("porch", position("a", 1));
    storage.open().keep_position(&long, position("b", 1));
    storage.replicate();
    let mut store = storage.open();
    assert_eq!(codes(&mut store, &["porch", &long, "detour"]), "a b -");
    store.forget_position("porch");
    assert_eq!(codes(&mut storage.open(), &["porch", &long]), "- b");
    store.erase();
    assert_eq!(storage.items(), []);
}

#[test]
fn a_position_that_cannot_be_saved_is_held_and_tried_again_whatever_the_clock_says() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    store.keep_position("porch", position("old", 9));
    storage.fail_writes(true);
    store.keep_position("porch", position("new", 1));
    store.keep_position("won", position("b", 1));
    store.forget_position("won");
    assert_eq!(codes(&mut store, &["porch", "won"]), "new -");
    assert_eq!(troubles(&mut store), [Trouble::NotSaving]);
    storage.fail_writes(false);
    store.keep_position("detour", position("c", 2));
    assert_eq!(codes(&mut storage.open(), &["porch", "won", "detour"]), "new - c");
}

#[test]
fn on_import_the_later_position_wins() {
    let (mut ours, mut theirs) = (MemoryStorage::default().open(), MemoryStorage::default().open());
    for (puzzle, our_date, their_date) in [("porch", 1, 2), ("detour", 2, 1)] {
        ours.keep_position(puzzle, position("ours", our_date));
        theirs.keep_position(puzzle, position("theirs", their_date));
    }
    theirs.keep_position("sluice", position("theirs", 1));
    import(&mut ours, &theirs.export(at(3)));
    assert_eq!(codes(&mut ours, &["porch", "detour", "sluice"]), "theirs ours theirs");
}

#[test]
fn only_the_latest_positions_stay_after_play_or_an_import() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    (1..=MOST_POSITIONS as u64).for_each(|nth| store.keep_position(&nth.to_string(), position("a", nth)));
    store.keep_position("1", position("b", 9000));
    store.keep_position("new", position("c", 9001));
    assert_eq!(codes(&mut store, &["1", "2", "3", "new"]), "b - a c");
    import(&mut store, EXPORT);
    assert_eq!(codes(&mut store, &["3", "4", "5", "porch"]), "- - a 1first");
    assert_eq!(keys_in(&storage, "position").len(), MOST_POSITIONS);
}

#[test]
fn the_frozen_positions_read_as_they_were_written() {
    let mut store = MemoryStorage::default().open();
    import(&mut store, EXPORT);
    assert_eq!(codes(&mut store, &["porch", "#play?map=%3EA.%2A/..../..../...%2E"]), "1first 1second");
    assert_eq!(store.export(at(0)), EXPORT);
}
