mod backup;
mod cost;
mod earlier;
mod faults;
mod first_release;
mod levels;
mod positions;
mod records;
mod runs;
mod settings;
mod tabs;
mod unknown;

use super::{
    Imported, Now, Origin, Recorder, Records, Store, Table, Trouble, Unfinished, memory::MemoryStorage,
};
use crate::{
    formats::{RunCheck, checksum, document::Writer},
    game::Run,
    rules::{Rules, daily::Day},
};

/// Players have files like this, so it is never regenerated.
const EXPORT: &str = include_str!("../../../tests/frozen/export-v1.txt");

/// With this many steps a run below ends at the edge.
const TO_THE_END: u32 = 13;
/// A food on every cell ahead, so that a snake which goes straight on scores with each step.
const FEAST: &str = "feed: 5,7 6,7 7,7 8,7 9,7 10,7 11,7 12,7 13,7 14,7 15,7 16,7";

/// A run in progress, on its way into storage.
struct Playing {
    run: Run,
    recorder: Recorder,
    origin: Origin,
}

impl Playing {
    fn new(id: u64, keys: &str) -> Self {
        Self::of(id, &format!("{keys}\n{FEAST}").parse().unwrap(), None)
    }

    fn of(id: u64, rules: &Rules, day: Option<Day>) -> Self {
        let run = Run::new(rules, rules.seed().unwrap_or(id));
        Self {
            recorder: Recorder::new(id, &run, false),
            run,
            origin: Origin { fragment: "#play".into(), day, tries: 0 },
        }
    }

    fn resumed(store: &mut Store) -> Self {
        Self::taken_up(store.unfinished().unwrap())
    }

    fn taken_up((unfinished, code): (Unfinished, String)) -> Self {
        let mut check = RunCheck::new(&code).unwrap();
        assert_eq!(check.advance(u32::MAX), Ok(true));
        let recorder = Recorder::resume(&unfinished, &check.run);
        Self { recorder, run: check.run, origin: Origin { fragment: unfinished.origin, day: None, tries: 0 } }
    }

    fn step(&mut self, steps: u32) {
        (0..steps).for_each(|_| _ = self.run.step([None; 4]));
    }

    /// Makes more steps, then saves.
    fn play(&mut self, steps: u32, store: &mut Store, now: u64) -> Option<Records> {
        self.step(steps);
        self.recorder.save(store, &self.run, &self.origin, at(now))
    }
}

/// Saves a run of `steps` steps, whose id is its date too.
fn play(store: &mut Store, id: u64, steps: u32) {
    Playing::new(id, "").play(steps, store, id);
}

fn table(store: &mut Store) -> Table {
    store.records().table(&format!("{FEAST}\n")).unwrap().clone()
}

fn top_scores(store: &mut Store) -> Vec<u32> {
    table(store).top().iter().map(|entry| entry.score).collect()
}

fn troubles(store: &mut Store) -> Vec<Trouble> {
    std::iter::from_fn(|| store.next_trouble()).collect()
}

fn replays_in(storage: &MemoryStorage) -> usize {
    storage.items().iter().filter(|item| item.0.starts_with("snake:replay:")).count()
}

fn at(unix_ms: u64) -> Now {
    Now::new(unix_ms, 0)
}

/// Those that start with `start`, without the prefix that they all have.
fn keys_in(storage: &MemoryStorage, start: &str) -> Vec<String> {
    let keys = storage.items().into_iter().map(|item| item.0.replace("snake:", ""));
    keys.filter(|key| key.starts_with(start)).collect()
}

/// A document of version 1, with a right checksum round any rows.
fn document(kind: &str, rows: &str) -> String {
    let body = format!("snake {kind} 1\n{rows}");
    format!("{body}end {}\n", checksum(&body))
}

fn export_of(items: &[(&str, &str)]) -> String {
    let mut writer = Writer::new("export", 1);
    items.iter().for_each(|(key, text)| writer.row("item", &[key, text]));
    writer.finish()
}

fn import(store: &mut Store, file: &str) -> Imported {
    store.import_at_once(file.as_bytes(), at(0)).unwrap()
}
