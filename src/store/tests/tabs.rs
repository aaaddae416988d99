//! Tabs that see each other's writes late, and the journals that make it safe.

use super::{MemoryStorage, Playing, TO_THE_END, at, document, import, keys_in, play, replays_in, table};
use crate::store::{
    Change, Progress, Storage,
    now::{DAY_MS, HOUR_MS, MINUTE_MS},
};

#[test]
fn two_tabs_that_end_runs_at_the_same_moments_lose_none() {
    for gap_ms in [1000, 2 * MINUTE_MS, 2 * HOUR_MS, 2 * DAY_MS] {
        let storage = MemoryStorage::default();
        let mut tabs = [storage.open(), storage.open()];
        for round in 1..=8 {
            storage.delay_replication();
            for (tab, store) in (0..).zip(&mut tabs) {
                Playing::new(round * 2 + tab, "").play(TO_THE_END, store, round * gap_ms);
            }
            storage.replicate();
        }
        let mut reloaded = storage.open();
        let counts = (table(&mut reloaded).recent().len(), reloaded.records().totals().games);
        assert_eq!((counts, replays_in(&storage)), ((16, 16), 16), "{gap_ms}");
    }
}

#[test]
fn a_journal_keeps_its_totals_and_the_runs_of_the_last_minute() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    [1, 2, MINUTE_MS + 2].into_iter().for_each(|date| play(&mut store, date, 1));
    let recent = storage.open().recent_records();
    assert!(recent.entries().map(|run| run.id).eq([2, MINUTE_MS + 2]));
    assert_eq!((recent.totals().games, table(&mut store).recent().len()), (3, 3));
}

#[test]
fn a_visit_that_was_idle_for_over_an_hour_starts_another_journal() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    for (date, journals) in [(1, 1), (HOUR_MS + 1, 1), (2 * HOUR_MS + 2, 2)] {
        play(&mut store, date, 1);
        assert_eq!(keys_in(&storage, "journal").len(), journals);
    }
    assert_eq!(store.records().totals().games, 3);
}

#[test]
fn another_visits_journal_goes_once_it_is_a_day_old_and_found_in_the_records() {
    let storage = MemoryStorage::default();
    let mut killed = Playing::new(1, "");
    killed.step(5);
    killed.recorder.save_in_play(&mut storage.open(), &killed.run, &killed.origin, at(1));
    let journal = keys_in(&storage, "journal").remove(0);

    let mut store = storage.open();
    for (date, is_kept) in [(DAY_MS + 2, true), (DAY_MS + 3, false)] {
        play(&mut store, date, 1);
        assert_eq!(keys_in(&storage, "journal").contains(&journal), is_kept);
    }
    play(&mut storage.open(), 2 * DAY_MS, 1);
    assert_eq!(keys_in(&storage, "journal").len(), 2, "the other is not a day old");
    assert_eq!((table(&mut store).best_score(), store.records().totals().games), (5, 4));
}

#[test]
fn a_run_outlives_another_tab_writing_stale_records() {
    let mut storage = MemoryStorage::default();
    play(&mut storage.open(), 1, 2);
    let stale = storage.get("snake:records").unwrap();
    play(&mut storage.open(), 2, 5);
    storage.set("snake:records", &stale);
    assert_eq!((table(&mut storage.open()).best_score(), storage.open().records().totals().games), (5, 2));
}

#[test]
fn a_storage_event_says_what_to_read_again() {
    for (keys, change) in [
        ("journal:1 replay:1 unfinished earlier", Change::Scores),
        ("options", Change::Settings),
        ("journey journey:1", Change::Journey),
        ("level:1", Change::Levels),
        ("picture:head picture:food", Change::Pictures),
        ("records", Change::Records),
    ] {
        keys.split(' ').for_each(|key| assert_eq!(Change::of(Some(&format!("snake:{key}"))), Some(change)));
    }
    let others = [None, Some("records"), Some("snake:aside:records:1")];
    assert_eq!(others.map(Change::of), [Some(Change::Everything), None, None]);
}

#[test]
fn two_tabs_that_win_at_one_instant_keep_every_star() {
    let win = |id: &str, stars: u8| {
        let mut progress = Progress::default();
        progress.award(id, stars);
        progress
    };
    let mut offered = Progress::default();
    offered.was_offered_app = true;
    for (first, second) in
        [(win("porch", 2), win("detour", 1)), (win("porch", 3), win("porch", 1)), (win("porch", 1), offered)]
    {
        let storage = MemoryStorage::default();
        storage.delay_replication();
        storage.open().add_progress(first.clone());
        storage.open().add_progress(second.clone());
        storage.replicate();

        let mut in_turn = MemoryStorage::default().open();
        in_turn.add_progress(first);
        assert_eq!(storage.open().progress(), in_turn.add_progress(second));
    }
}

#[test]
fn the_frozen_gain_counts_and_is_exported_as_a_part_of_the_journey() {
    let mut storage = MemoryStorage::default();
    storage.set("snake:journey", &document("journey", "level\tporch\t1\nlevel\tdetour\t3\n"));
    storage.set("snake:journey:7", include_str!("../../../tests/frozen/journey-gain-v1.txt"));
    let (export, elsewhere) = (storage.open().export(at(0)), MemoryStorage::default());
    import(&mut elsewhere.open(), &export);
    for storage in [&storage, &elsewhere] {
        assert_eq!(["porch", "detour"].map(|id| storage.open().progress().stars(id)), [2, 3]);
    }
    assert_eq!(keys_in(&elsewhere, ""), ["journey"]);
}
