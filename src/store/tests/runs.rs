//! The unfinished run, across reloads and tabs.

use super::{FakeShelf, Playing, TO_THE_END, play, replays_on, top_scores};
use crate::store::{Attempt, Records, records::Totals};

#[test]
fn an_unfinished_run_comes_back_on_the_same_step_and_is_counted_once() {
    let shelf = FakeShelf::default();
    play(&mut shelf.open(), 1, 4);

    let mut vault = shelf.open();
    let mut playing = Playing::resumed(&mut vault);
    assert_eq!((playing.run.game().steps(), top_scores(&mut vault)), (4, vec![4]));
    let records = playing.play(TO_THE_END, &mut vault, 2).unwrap();
    assert_eq!(records.totals(), Totals { games: 1, foods: 12, time_ms: 13 * 135, longest: 15 });
    assert_eq!((top_scores(&mut vault), vault.unfinished()), (vec![12], None));
    assert_eq!(vault.replay(1), Some(playing.attempt.code(&playing.run)));
}

#[test]
fn a_run_that_was_left_still_counts_and_lasts_until_the_next_one_starts() {
    let mut vault = FakeShelf::default().open();
    play(&mut vault, 1, 4);
    let mut next = Playing::new(2, "");
    next.play(0, &mut vault, 2);
    assert_eq!(vault.unfinished().unwrap().0.id, 1);
    next.play(1, &mut vault, 3);
    assert_eq!((vault.unfinished().unwrap().0.id, top_scores(&mut vault)), (2, vec![4, 1]));
}

#[test]
fn practice_and_games_for_two_can_be_resumed_but_leave_nothing_behind() {
    for (keys, is_practice) in [("", true), ("players: 2", false)] {
        let shelf = FakeShelf::default();
        let (mut vault, mut playing) = (shelf.open(), Playing::new(1, keys));
        playing.attempt = Attempt::new(1, &playing.run, is_practice);
        assert_eq!(playing.play(2, &mut vault, 1), None);
        assert_eq!(Playing::resumed(&mut vault).play(TO_THE_END, &mut vault, 2), None);
        assert_eq!(shelf.items(), []);
    }
}

#[test]
fn two_tabs_merge_their_records() {
    let shelf = FakeShelf::default();
    let (mut left, mut right) = (shelf.open(), shelf.open());
    let (mut first, mut second) = (Playing::new(1, ""), Playing::new(2, ""));
    first.play(2, &mut left, 1);
    second.play(3, &mut right, 2);
    first.play(3, &mut left, 3);
    assert_eq!((top_scores(&mut right), replays_on(&shelf)), (vec![5, 3], 2));
    assert_eq!(right.load::<Records>().totals().foods, 8);
}

#[test]
fn an_idle_tab_never_saves_over_a_newer_run() {
    let shelf = FakeShelf::default();
    let (mut idle_tab, mut idle) = (shelf.open(), Playing::new(1, ""));
    idle.play(2, &mut idle_tab, 1);
    play(&mut shelf.open(), 2, 5);
    let before = shelf.items();
    assert_eq!(idle.play(0, &mut idle_tab, 9), None);
    assert_eq!(shelf.items(), before);
}

#[test]
fn two_tabs_that_play_on_from_one_save_keep_both_runs() {
    let shelf = FakeShelf::default();
    let (mut left, mut right) = (shelf.open(), shelf.open());
    play(&mut left, 1, 2);
    let (mut first, mut second) = (Playing::resumed(&mut left), Playing::resumed(&mut right));
    first.play(6, &mut left, 10);
    second.play(1, &mut right, 20);
    second.play(1, &mut right, 30);
    assert_eq!((top_scores(&mut left), replays_on(&shelf)), (vec![8, 4], 2));
    assert_eq!(left.load::<Records>().totals().foods, 10);
}

#[test]
fn a_save_in_play_leaves_the_records_unwritten_and_still_outlives_a_killed_browser() {
    let shelf = FakeShelf::default();
    play(&mut shelf.open(), 1, 2);
    let settled: Records = shelf.open().load();

    let mut playing = Playing::new(2, "");
    (0..5).for_each(|_| _ = playing.run.step([None; 4]));
    playing.attempt.save_in_play(&mut shelf.open(), &playing.run, &playing.origin, 2);
    assert_eq!(shelf.open().load::<Records>(), settled);

    let records = shelf.open().records();
    assert_eq!((records.tables[0].best_score(), records.totals().foods), (5, 7));
    let mut elsewhere = FakeShelf::default().open();
    elsewhere.import(shelf.open().export().as_bytes()).unwrap();
    assert_eq!(elsewhere.records(), records);
}

#[test]
fn ending_a_run_leaves_the_one_that_another_tab_has_begun_since() {
    let shelf = FakeShelf::default();
    let (mut tab, mut first) = (shelf.open(), Playing::new(1, ""));
    first.play(2, &mut tab, 1);
    play(&mut shelf.open(), 2, 5);
    first.play(TO_THE_END, &mut tab, 3);
    assert_eq!(tab.unfinished().unwrap().0.id, 2);
}
