//! The unfinished run, across reloads and tabs.

use super::{MemoryStorage, Playing, TO_THE_END, at, play, replays_in, top_scores};
use crate::store::{Recorder, Storage, Unfinished, totals::Totals};

#[test]
fn an_unfinished_run_comes_back_on_the_same_step_and_is_counted_once() {
    let storage = MemoryStorage::default();
    play(&mut storage.open(), 1, 4);

    let mut store = storage.open();
    let mut playing = Playing::resumed(&mut store);
    assert_eq!((playing.run.game().steps(), top_scores(&mut store)), (4, vec![4]));
    let records = playing.play(TO_THE_END, &mut store, 2).unwrap();
    assert_eq!(records.totals(), Totals { games: 1, foods: 12, time_ms: 13 * 135, longest: 15 });
    assert_eq!((top_scores(&mut store), store.unfinished()), (vec![12], None));
    assert_eq!(store.replay(1), Some(playing.recorder.code(&playing.run)));
}

#[test]
fn a_run_that_was_left_still_counts_and_lasts_until_the_next_one_starts() {
    let mut store = MemoryStorage::default().open();
    play(&mut store, 1, 4);
    let mut next = Playing::new(2, "");
    next.play(0, &mut store, 2);
    assert_eq!(store.unfinished().unwrap().0.id, 1);
    next.play(1, &mut store, 3);
    assert_eq!((store.unfinished().unwrap().0.id, top_scores(&mut store)), (2, vec![4, 1]));
}

#[test]
fn practice_and_games_for_two_can_be_resumed_but_leave_nothing_behind() {
    for (keys, is_practice) in [("", true), ("players: 2", false)] {
        let storage = MemoryStorage::default();
        let (mut store, mut playing) = (storage.open(), Playing::new(1, keys));
        playing.recorder = Recorder::new(1, &playing.run, is_practice);
        assert_eq!(playing.play(2, &mut store, 1), None);
        assert_eq!(Playing::resumed(&mut store).play(TO_THE_END, &mut store, 2), None);
        assert_eq!(storage.items(), []);
    }
}

#[test]
fn two_tabs_merge_their_records() {
    let storage = MemoryStorage::default();
    let (mut left, mut right) = (storage.open(), storage.open());
    let (mut first, mut second) = (Playing::new(1, ""), Playing::new(2, ""));
    first.play(2, &mut left, 1);
    second.play(3, &mut right, 2);
    first.play(3, &mut left, 3);
    assert_eq!((top_scores(&mut right), replays_in(&storage)), (vec![5, 3], 2));
    assert_eq!(right.records().totals().foods, 8);
}

#[test]
fn an_idle_tab_never_saves_over_a_newer_run() {
    let storage = MemoryStorage::default();
    let (mut idle_tab, mut idle) = (storage.open(), Playing::new(1, ""));
    idle.play(2, &mut idle_tab, 1);
    play(&mut storage.open(), 2, 5);
    let before = storage.items();
    assert_eq!(idle.play(0, &mut idle_tab, 9), None);
    assert_eq!(storage.items(), before);
}

#[test]
fn two_tabs_that_play_on_from_one_save_keep_both_runs() {
    let storage = MemoryStorage::default();
    let (mut left, mut right) = (storage.open(), storage.open());
    play(&mut left, 1, 2);
    let (mut first, mut second) = (Playing::resumed(&mut left), Playing::resumed(&mut right));
    first.play(6, &mut left, 10);
    second.play(1, &mut right, 20);
    second.play(1, &mut right, 30);
    assert_eq!((top_scores(&mut left), replays_in(&storage)), (vec![8, 4], 2));
    assert_eq!(left.records().totals().foods, 10);
}

#[test]
fn a_save_in_play_leaves_the_records_unwritten_and_still_outlives_a_killed_browser() {
    let storage = MemoryStorage::default();
    play(&mut storage.open(), 1, 2);
    let settled = storage.get("snake:records");

    let mut playing = Playing::new(2, "");
    playing.step(5);
    playing.recorder.save_in_play(&mut storage.open(), &playing.run, &playing.origin, at(2));
    assert_eq!(storage.get("snake:records"), settled);

    let records = storage.open().records();
    assert_eq!((records.tables().next().unwrap().best_score(), records.totals().foods), (5, 7));
    let mut elsewhere = MemoryStorage::default().open();
    elsewhere.import_at_once(storage.open().export(at(0)).as_bytes(), at(0)).unwrap();
    assert_eq!(elsewhere.records(), records);
}

#[test]
fn ending_a_run_leaves_the_one_that_another_tab_has_begun_since() {
    let storage = MemoryStorage::default();
    let (mut tab, mut first) = (storage.open(), Playing::new(1, ""));
    first.play(2, &mut tab, 1);
    play(&mut storage.open(), 2, 5);
    first.play(TO_THE_END, &mut tab, 3);
    assert_eq!(tab.unfinished().unwrap().0.id, 2);
}

#[test]
fn a_run_that_has_ended_is_never_saved_or_counted_again() {
    let storage = MemoryStorage::default();
    play(&mut storage.open(), 1, TO_THE_END);
    let (before, mut store) = (storage.items(), storage.open());
    let mut playing =
        Playing::taken_up((Unfinished { id: 1, ..Unfinished::default() }, store.replay(1).unwrap()));
    assert_eq!((playing.play(1, &mut store, 2), storage.items()), (None, before));
}

#[test]
fn a_first_visit_that_only_looks_writes_nothing() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    let settings = store.change_settings(|_| {});
    let _ = (
        settings,
        store.records(),
        store.levels(at(1)),
        store.unfinished(),
        store.earlier(),
        store.export(at(1)),
    );
    Playing::new(1, "").play(0, &mut store, 1);
    assert_eq!(storage.items(), []);
}
