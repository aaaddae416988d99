//! Tables, days and streaks.

use super::{MemoryStorage, Playing, TO_THE_END, at, document, play, replays_in, table, top_scores};
use crate::{
    grid::Size,
    rules::{Preset, Rules, daily::Day},
    store::{
        Entry, Now, Records, Storage, Store,
        now::{DAY_MS, HOUR_MS},
        record_kind,
    },
};

const LOS_ANGELES: i32 = -8 * 60;
const SEOUL: i32 = 9 * 60;

fn local(day: u32, hour: u64, offset: i32) -> Now {
    Now::new(
        (u64::from(day) * DAY_MS + hour * HOUR_MS).strict_add_signed(i64::from(-offset) * 60_000),
        offset,
    )
}

fn play_daily(store: &mut Store, day: u32, now: Now) {
    let mut playing = Playing::of(now.unix_ms, &Day(day).rules(), Some(Day(day)));
    playing.step(1);
    playing.recorder.save(store, &playing.run, &playing.origin, now);
}

/// Days 10, 11 and 12 were played, as the first release kept them.
fn streak_kept_by_utc() -> Store {
    let mut storage = MemoryStorage::default();
    storage
        .set("snake:records", &document("records", "day\t10\t1\ttrue\nday\t11\t1\ttrue\nday\t12\t1\ttrue\n"));
    storage.open()
}

#[test]
fn the_ten_best_and_the_twenty_latest_are_kept_with_their_replays() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    (1..=12).for_each(|id| play(&mut store, id, id as u32));
    (13..=40).for_each(|id| play(&mut store, id, 1));
    assert_eq!(top_scores(&mut store), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert!(table(&mut store).recent().iter().map(|entry| entry.id).eq(21..=40));
    assert_eq!((replays_in(&storage), store.records().totals().games), (30, 40));
}

#[test]
fn of_equal_scores_the_first_stays_ahead() {
    let mut store = MemoryStorage::default().open();
    (1..=3).for_each(|id| play(&mut store, id, 2));
    assert_eq!(table(&mut store).top()[0].id, 1);
}

#[test]
fn a_best_at_one_speed_leaves_the_others_untouched() {
    let mut store = MemoryStorage::default().open();
    let games = [("tick: 100", 2), ("tick: 900", 9), ("Named\nseed: 5\ntick: 100", 3)].into_iter().zip(1..);
    let records = games.map(|((keys, steps), id)| Playing::new(id, keys).play(steps, &mut store, id));
    let records: Vec<Records> = records.flatten().collect();
    assert!(records[2].tables().map(|table| table.best_score()).eq([3, 9]));
}

#[test]
fn runs_with_a_goal_of_foods_rank_by_time_and_a_win_beats_any_loss() {
    let mut store = MemoryStorage::default().open();
    let records = Playing::new(1, "goal: 3").play(3, &mut store, 1).unwrap();
    let mut table = records.tables().next().unwrap().clone();
    let won = table.top()[0];
    table.enter(&[Entry { id: 2, time_ms: won.time_ms + 1, score: 8, ..won }]);
    table.enter(&[Entry { id: 3, time_ms: 1, score: 9, won: false, ..won }]);
    table.enter(&[Entry { id: 4, time_ms: won.time_ms - 1, ..won }]);
    assert!(table.top().iter().map(|entry| entry.id).eq([4, 1, 2, 3]));
}

#[test]
fn a_streak_counts_challenges_played_on_their_own_day() {
    let mut store = MemoryStorage::default().open();
    for (id, (day, played_on, steps)) in (1..).zip([(7, 9, 1), (8, 8, 5), (8, 9, 2), (9, 9, 1)]) {
        let mut playing = Playing::new(id, "");
        playing.origin.day = Some(Day(day));
        playing.play(steps, &mut store, played_on * DAY_MS);
    }
    let records = store.records();
    assert_eq!([0, 9, 10, 11].map(|today| records.streak(at(today * DAY_MS))), [0, 2, 2, 0]);
    assert_eq!([7, 8].map(|day| records.day(Day(day)).unwrap().score), [1, 5]);
}

#[test]
fn the_day_turns_at_the_players_midnight() {
    let mut store = MemoryStorage::default().open();
    let evening = local(13, 18, LOS_ANGELES);
    assert_eq!((evening.today, Day::at(evening.unix_ms), evening.latest_day()), (Day(13), Day(14), Day(14)));
    play_daily(&mut store, 12, local(12, 10, LOS_ANGELES));
    play_daily(&mut store, 13, evening);
    assert_eq!(store.records().streak(evening), 2);
    play_daily(&mut store, 14, evening);
    assert_eq!(store.records().streak(evening), 3, "it has begun somewhere");
}

#[test]
fn west_of_utc_an_old_streak_counts_from_a_day_that_is_still_to_come() {
    assert_eq!(streak_kept_by_utc().records().streak(local(11, 20, LOS_ANGELES)), 3);
}

#[test]
fn east_of_utc_the_one_day_that_the_change_skips_is_forgiven() {
    let mut store = streak_kept_by_utc();
    let streaks = [(14, SEOUL), (15, SEOUL), (14, 0), (14, LOS_ANGELES)];
    assert_eq!(streaks.map(|(day, offset)| store.records().streak(local(day, 8, offset))), [3, 0, 0, 0]);

    play_daily(&mut store, 14, local(14, 8, SEOUL));
    play_daily(&mut store, 12, local(14, 9, SEOUL));
    assert_eq!([14, 15, 16].map(|day| store.records().streak(local(day, 8, SEOUL))), [4, 4, 0]);
}

#[test]
fn two_days_with_one_challenge_have_a_table_each() {
    let mut store = MemoryStorage::default().open();
    [20, 33].into_iter().for_each(|day| play_daily(&mut store, day, local(day, 12, 0)));
    let records = store.records();
    for day in [Day(20), Day(33)] {
        let table = records.table(&record_kind(&day.rules(), Some(day))).unwrap();
        assert_eq!((table.day(), table.top().len()), (Some(day), 1));
    }
}

#[test]
fn roam_has_one_table_whatever_its_board() {
    let roam = Rules::new(Preset::Roam.setup()).unwrap();
    let kind = |text: &str| record_kind(&text.parse().unwrap(), None);
    assert_eq!(record_kind(&roam.fitted(Size { width: 17, height: 15 }), None), roam.kind());
    assert_eq!(kind("mode: roam\nboard: 30x20\nstart: 5,5"), roam.kind());
    assert_ne!(kind("mode: roam\ntick: 90"), roam.kind());
    assert_ne!(kind("mode: roam\n\n>A..\n....\n....\n...."), roam.kind());
}

#[test]
fn a_tables_name_is_replaced_only_by_another_name() {
    let mut store = MemoryStorage::default().open();
    for (id, (keys, name)) in (1..).zip([("name: One", "One"), ("", "One"), ("name: Two", "Two")]) {
        Playing::new(id, keys).play(1, &mut store, id);
        let table = table(&mut store);
        assert_eq!((table.name.as_str(), table.setup().name.as_str(), table.day()), (name, name, None));
    }
}

#[test]
fn a_daily_counts_for_the_day_that_it_began_on_however_long_it_is_paused() {
    let day = Day::FIRST_MADE;
    let midnight = u64::from(day.0 + 1) * DAY_MS;
    for (began, reloads, streak) in
        [(midnight - 10_000, false, 1), (midnight - 10_000, true, 1), (midnight + 1000, true, 0)]
    {
        let storage = MemoryStorage::default();
        let (mut store, mut playing) = (storage.open(), Playing::new(1, ""));
        playing.origin.day = Some(day);
        playing.play(1, &mut store, began);
        assert!(!store.records().day(day).unwrap().on_the_day, "one food wins no medal");
        if reloads {
            store = storage.open();
            playing = Playing::resumed(&mut store);
            playing.origin.day = Some(day);
        }
        let records = playing.play(TO_THE_END, &mut store, began + 25_000).unwrap();
        assert!(day.targets().medal(records.day(day).unwrap().score).is_some());
        assert_eq!(records.streak(at(began + 25_000)), streak, "{began} {reloads}");
    }
}

#[test]
fn a_daily_without_medals_counts_though_its_first_save_comes_after_midnight() {
    let mut playing = Playing::new(1, "");
    playing.origin.day = Some(Day(8));
    let records = playing.play(5, &mut MemoryStorage::default().open(), 9 * DAY_MS + 100).unwrap();
    assert_eq!(records.streak(at(9 * DAY_MS)), 1);
}

#[test]
fn the_frozen_unfinished_run_knows_the_date_that_it_began_on() {
    let mut storage = MemoryStorage::default();
    storage.set("snake:unfinished", include_str!("../../../tests/frozen/unfinished-v1-began.txt"));
    storage.set("snake:replay:77", &document("replay", "run\t1\tcode\n"));
    let (run, _) = storage.open().unfinished().unwrap();
    assert_eq!((run.score, run.began_on), (2, Some(Day(20_811))));
}
