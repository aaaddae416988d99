//! What must hold for any input to the parsers. The fuzz targets and the property tests call these.
//!
//! Random bytes never pass a checksum, so each input is also tried with right ones put round it.

use crate::{
    Direction, Rules, Run,
    formats::{Route, RunCheck, checksum, document::Writer, wrapping},
    store::{Luggage, Now, memory::MemoryStorage},
};

/// Enough to reach every rule, and few enough to try many inputs.
const MOST_STEPS: usize = 300;

/// A level file is refused, or prints and links back to itself and can be played and shared.
pub fn description(file: &[u8]) {
    if let Ok(rules) = Rules::from_bytes(file) {
        check_rules(&rules, file);
    }
}

/// A fragment is refused or prints back to itself, and a run's payload is refused or replays.
pub fn link(input: &[u8]) {
    if let Ok(route) = Route::parse(&String::from_utf8_lossy(input)) {
        assert_eq!(Route::parse(&route.fragment()).as_ref(), Ok(&route));
        match route {
            Route::Play(rules) => check_rules(&rules, input),
            Route::Watch(code) | Route::Race(code) => check_code(&code),
            _ => {}
        }
    }
    check_code(&wrapping::wrap(input));
    if let Ok(luggage) = Luggage::from_code(&wrapping::wrap_for_scanning(input)) {
        let (mut store, now) = (MemoryStorage::default().open(), Now::new(1_800_000_000_000, 0));
        store.unpack(luggage.clone(), &[], now);
        assert!(!store.unpack(luggage, &[], now), "twice is the same as once");
    }
}

/// A refused import changes nothing, and a second import changes nothing more.
///
/// The input is tried as a file, and as items: a key and its rows, with an empty line between items.
pub fn import(input: &[u8]) {
    check_import(input);
    let mut export = Writer::new("export", 1);
    for item in String::from_utf8_lossy(input).split("\n\n") {
        let (key, rows) = item.split_once('\n').unwrap_or((item, ""));
        let kind = key.split(':').next().unwrap_or(key);
        let body = format!("snake {kind} 1\n{}\n", rows.trim_end_matches('\n'));
        export.row("item", &[&key, &format!("{body}end {}\n", checksum(&body))]);
    }
    check_import(export.finish().as_bytes());
}

fn check_rules(rules: &Rules, noise: &[u8]) {
    assert_eq!(rules.to_string().parse().as_ref(), Ok(rules));
    let route = Route::Play(rules.clone());
    assert_eq!(Route::parse(&route.fragment()), Ok(route));

    let mut run = Run::new(rules, rules.seed().unwrap_or(1));
    for &byte in noise.iter().take(MOST_STEPS) {
        let game = run.game();
        let turns = std::array::from_fn(|snake| {
            let mut ways = (0..4).map(|turn| Direction::ALL[(usize::from(byte) + snake + turn) % 4]);
            ways.find(|&way| !game.would_crash(snake, way))
        });
        run.step(turns);
    }
    check_run(&run);
}

fn check_code(code: &str) {
    if let Ok(mut check) = RunCheck::new(code)
        && check.advance(MOST_STEPS as u32).is_ok()
    {
        assert!(check.percent() <= 100);
        check_run(&check.run);
    }
}

fn check_run(run: &Run) {
    let copy = Run::verify(&run.watch_fragment()).expect("a run's own link is good");
    assert_eq!(copy.swerves(), run.swerves());
    assert_eq!(copy.game().to_string(), run.game().to_string());
    assert_eq!(copy.game().outcome(), run.game().outcome());
}

fn check_import(file: &[u8]) {
    let now = Now::new(1_800_000_000_000, 0);
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    if store.import_at_once(file, now).is_err() {
        return assert_eq!(storage.items(), []);
    }
    let once = storage.items();
    let again = store.import_at_once(file, now).expect("it was read before");
    assert_eq!(
        (again.runs, again.days, again.levels, again.settings, again.pictures),
        (0, 0, 0, false, false)
    );
    assert_eq!(storage.items(), once);

    assert!(store.records().tables().all(|table| table.top().len() <= 10 && table.recent().len() <= 20));
    let export = store.export(now);
    assert_eq!(store.next_trouble(), None, "what an import wrote is readable");

    let elsewhere = MemoryStorage::default();
    elsewhere.open().import_at_once(export.as_bytes(), now).expect("whatever we export, we import");
    assert_eq!(elsewhere.items(), once);
}
