//! What ten years of records cost in storage that is full: `scripts/bench records`.

use super::{
    days::DayResult,
    key::Key,
    kind::record_kind,
    memory::MemoryStorage,
    now::{DAY_MS, Now},
    recorder::{Origin, Recorder},
    records::Records,
    replay::Replay,
    storage::Storage,
    stored::Document,
    table::{Entry, Table},
};
use crate::{
    game::Run,
    rules::{Rules, daily::Day},
};
use std::time::Instant;

const TRIES_A_DAY: u64 = 5;
/// With ten years of records, this many replays fill a browser's 5 MB.
const REPLAYS: usize = 8_000;
const REPLAY_CHARS: usize = 300;
const REPEATS: usize = 9;

/// Full storage after so many days of daily challenges, and the morning after. Older replays have gone.
pub(super) fn full_storage(days: u32) -> (MemoryStorage, Now) {
    let (mut storage, mut records) = (MemoryStorage::default(), Records::default());
    let noon = |day: Day| u64::from(day.0) * DAY_MS + DAY_MS / 2;
    for day in (0..days).map(|nth| Day::FIRST_MADE.after(nth)) {
        let run = |nth: u64| {
            let date = noon(day) + nth;
            Entry { id: date << 22, date, score: 20 + nth as u32, time_ms: 60_000, steps: 400, won: false }
        };
        let rules = day.rules();
        let mut table = Table::new(record_kind(&rules, Some(day)), rules.setup());
        table.enter(&(0..TRIES_A_DAY).map(run).collect::<Vec<_>>());
        records.add_table(table);
        records.add_day(DayResult {
            day,
            score: 24,
            on_the_day: true,
            is_local: true,
            ..DayResult::default()
        });
    }
    let replay = Document::new(Some(Replay { steps: 400, code: "1".repeat(REPLAY_CHARS) })).to_text();
    for &id in records.ids_by_expendability().iter().rev().take(REPLAYS) {
        storage.set(&Key::Replay(id).in_storage(), &replay);
    }
    storage.set(&Key::Records.in_storage(), &Document::new(records).to_text());
    storage.leave_room_for(0);
    (storage, Now::new(noon(Day::FIRST_MADE.after(days)), 0))
}

pub(crate) fn print_table() {
    let (storage, now) = full_storage(3650);
    let mut rows = ["Opening the store", "Loading the records", "A run's first step", "Pausing it"]
        .map(|task| (task, Vec::new()));
    for id in 0..REPEATS as u64 {
        let (mut start, mut tasks) = (Instant::now(), rows.iter_mut());
        let mut lap = || {
            tasks.next().expect("each lap has a row").1.push((start.elapsed(), storage.take_traffic()));
            start = Instant::now();
        };
        let mut store = storage.open();
        lap();
        let _records = store.records();
        lap();
        let mut run = Run::new(&Rules::default(), id);
        let mut recorder = Recorder::new(id, &run, false);
        run.step([None; 4]);
        recorder.save_in_play(&mut store, &run, &Origin::default(), now);
        lap();
        let _settled = recorder.save(&mut store, &run, &Origin::default(), now);
        lap();
        storage.leave_room_for(0);
    }
    println!("| Task | Median | Keys asked of storage | Bytes |");
    for (task, mut laps) in rows {
        laps.sort_by_key(|&(time, _)| time);
        let (time, traffic) = laps[REPEATS / 2];
        println!("| {task} | {time:.2?} | {} | {} |", traffic.keys, traffic.bytes);
    }
}
