//! Taking back a stray restart.

use super::{MemoryStorage, Playing, TO_THE_END, keys_in, play};
use crate::store::{Recorder, Store};

/// The ids of the unfinished run and the earlier one.
fn resumable(store: &mut Store) -> [Option<u64>; 2] {
    [store.unfinished(), store.earlier()].map(|run| Some(run?.0.id))
}

/// A run that eats nothing, and ends at the edge.
fn hungry(id: u64) -> Playing {
    Playing::of(id, &"feed: 0,0".parse().unwrap(), None)
}

#[test]
fn a_run_that_a_restart_displaced_waits_until_it_is_played_on() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    play(&mut store, 1, 5);
    play(&mut store, 2, 1);
    let mut playing = Playing::taken_up(store.earlier().unwrap());
    playing.play(0, &mut store, 3);
    assert_eq!(resumable(&mut storage.open()), [Some(2), Some(1)]);
    playing.play(1, &mut store, 4);
    assert_eq!((resumable(&mut store), store.records().totals().games), ([Some(1), None], 2));
}

#[test]
fn it_waits_too_when_the_new_run_ends_at_its_first_save() {
    let mut store = MemoryStorage::default().open();
    play(&mut store, 1, 5);
    hungry(2).play(TO_THE_END, &mut store, 2);
    assert_eq!(resumable(&mut store), [None, Some(1)]);
}

#[test]
fn it_goes_when_a_later_run_has_eaten_three_foods_or_matched_it() {
    for (score, foods_that_end_it) in [(9, 3), (2, 2)] {
        let mut store = MemoryStorage::default().open();
        play(&mut store, 1, score);
        let mut next = Playing::new(2, "");
        next.play(foods_that_end_it - 1, &mut store, 2);
        assert_eq!(resumable(&mut store), [Some(2), Some(1)]);
        next.play(1, &mut store, 3);
        assert_eq!(resumable(&mut store), [Some(2), None]);
    }
}

#[test]
fn a_worse_run_does_not_take_its_place() {
    let mut store = MemoryStorage::default().open();
    play(&mut store, 1, 5);
    play(&mut store, 2, 2);
    play(&mut store, 3, 1);
    assert_eq!(resumable(&mut store), [Some(3), Some(1)]);
}

#[test]
fn practice_and_runs_without_a_score_are_not_kept() {
    let mut practice = Playing::new(1, "");
    practice.recorder = Recorder::new(1, &practice.run, true);
    for mut playing in [practice, hungry(1)] {
        let mut store = MemoryStorage::default().open();
        playing.play(4, &mut store, 1);
        hungry(2).play(1, &mut store, 2);
        assert_eq!(resumable(&mut store), [Some(2), None]);
    }
}

#[test]
fn its_replay_outlasts_its_place_in_the_records_and_goes_with_it() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    (1..=10).for_each(|id| play(&mut store, id, TO_THE_END));
    play(&mut store, 99, 2);
    (100..=130).for_each(|id| play(&mut store, id, 1));
    assert!(store.records().entries().all(|run| run.id != 99));
    assert_eq!(resumable(&mut store), [Some(130), Some(99)]);
    play(&mut store, 131, 3);
    assert_eq!(keys_in(&storage, "replay:99"), [""; 0]);
}

#[test]
fn the_unfinished_run_stays_stored_until_it_has_moved() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    play(&mut store, 1, 5);
    storage.fail_writes(true);
    hungry(2).play(TO_THE_END, &mut store, 2);
    assert_eq!(resumable(&mut storage.open()), [Some(1), None]);
    storage.fail_writes(false);
    hungry(3).play(1, &mut store, 3);
    assert_eq!(resumable(&mut storage.open()), [Some(3), Some(1)]);
}
