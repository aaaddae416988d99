//! What must not grow with the years.

use super::{MemoryStorage, Playing, TO_THE_END, at, import, keys_in, play, troubles};
use crate::store::{
    Storage, Trouble,
    benchmark::full_storage,
    now::{DAY_MS, HOUR_MS},
};

/// Plays a run of two foods in each of two visits a day, and gives the number of runs.
fn play_days(storage: &MemoryStorage, days: std::ops::Range<u64>, hour: u64) -> u64 {
    let dates = days.flat_map(|day| [hour, hour + 6].map(|hour| day * DAY_MS + hour * HOUR_MS));
    dates.map(|date| play(&mut storage.open(), date, 2)).count() as u64
}

fn games_and_foods(storage: &MemoryStorage) -> (u64, u64) {
    let totals = storage.open().records().totals();
    (totals.games, totals.foods)
}

#[test]
fn a_first_step_in_full_storage_makes_room_without_reading_the_records() {
    let (storage, now) = full_storage(2000);
    let (mut store, mut playing) = (storage.open(), Playing::new(1, ""));
    store.records();
    storage.take_traffic();

    store.change_settings(|settings| settings.last_game = "#play?mode=dots".into());
    playing.step(1);
    playing.recorder.save_in_play(&mut store, &playing.run, &playing.origin, now);
    store.unfinished().unwrap();
    let traffic = storage.take_traffic();
    assert!(traffic.keys < 100 && traffic.bytes < 20_000, "{traffic:?}");
    assert_eq!(
        (troubles(&mut store), storage.open().unfinished().unwrap().0.id),
        (vec![Trouble::ReplaysDropped], 1)
    );
}

#[test]
fn a_year_of_visits_leaves_few_rows_of_totals() {
    let storage = MemoryStorage::default();
    let games = play_days(&storage, 0..365, 9);
    let records = storage.get("snake:records").unwrap();
    let rows = records.lines().take_while(|row| !row.starts_with("kind")).count();
    assert!(rows < 80 && keys_in(&storage, "journal").len() < 6, "{rows} rows");
    assert_eq!(games_and_foods(&storage), (games, 2 * games));
}

#[test]
fn exports_from_any_time_and_either_device_count_each_game_once() {
    let devices = [MemoryStorage::default(), MemoryStorage::default()];
    let (mut games, mut exports) = (0, Vec::new());
    for first in (0..120).step_by(13) {
        for (device, hour) in devices.iter().zip([9, 10]) {
            games += play_days(device, first..first + 13, hour);
            exports.push(device.open().export(at(0)));
        }
        import(&mut devices[0].open(), exports.last().unwrap());
    }
    for storage in devices.into_iter().chain([MemoryStorage::default()]) {
        exports.iter().rev().chain(&exports).for_each(|export| _ = import(&mut storage.open(), export));
        assert_eq!(games_and_foods(&storage), (games, 2 * games));
    }
}

#[test]
fn totals_stay_exact_for_months_with_tabs_that_lag_writes_that_fail_and_a_clock_put_back() {
    let storage = MemoryStorage::default();
    let mut tabs = [storage.open(), storage.open()];
    for round in 1..=200 {
        let day = if round % 50 < 45 { round } else { round - 40 };
        tabs[round as usize % 2] = storage.open();
        storage.delay_replication();
        storage.fail_writes(round % 7 == 0);
        for (tab, store) in (0..).zip(&mut tabs) {
            Playing::new(round * 2 + tab, "").play(TO_THE_END, store, day * DAY_MS);
        }
        storage.fail_writes(false);
        tabs.iter_mut().for_each(|store| store.retry_held());
        storage.replicate();
        assert_eq!(games_and_foods(&storage).0, 2 * round, "round {round}");
    }
}

#[test]
fn the_frozen_ledger_counts_each_visit_once_and_is_exported_only_as_records() {
    let mut storage = MemoryStorage::default();
    storage.set("snake:ledger", include_str!("../../../tests/frozen/ledger-v1.txt"));
    storage.set("snake:journal:4003", include_str!("../../../tests/frozen/journal-v1-count.txt"));
    assert_eq!(games_and_foods(&storage), (105, 926));
    let export = storage.open().export(at(0));
    assert!(export.contains(r"totals\t4001\t105\t926\t64500\t40") && !export.contains("ledger"), "{export}");
}

#[test]
fn totals_outlive_a_damaged_ledger_and_go_on_growing() {
    let mut storage = MemoryStorage::default();
    let mut games = play_days(&storage, 0..20, 9);
    storage.set("snake:ledger", "damaged");
    games += play_days(&storage, 20..25, 9);
    assert_eq!(games_and_foods(&storage), (games, 2 * games));
}

#[test]
fn a_tab_that_saves_days_late_is_counted_once() {
    let storage = MemoryStorage::default();
    let mut late = storage.open();
    play(&mut late, 1, 2);
    storage.fail_writes(true);
    play(&mut late, 2, 2);
    storage.fail_writes(false);
    let games = 2 + play_days(&storage, 1..6, 9);
    late.retry_held();
    assert_eq!(games_and_foods(&storage), (games, 2 * games));
}
