//! Export and import, and the frozen form of today's documents.

use super::{
    EXPORT, MemoryStorage, Playing, TO_THE_END, at, document, export_of, import, play, replays_in, table,
    top_scores, troubles,
};
use crate::{
    formats::{
        LevelId,
        document::{self, DocumentError},
    },
    fuzzing,
    grid::Direction,
    rules::{Preset, daily::Day},
    store::{
        Binding, BoundKey, Import, ImportError, Imported, Language, MAX_EXPORT_BYTES, Settings, Storage,
        Theme, is_export, totals::Totals,
    },
    testing::{mutated, seeded},
};
use proptest::prelude::*;
use std::fmt::Write;

/// Players have files like these, so they are never regenerated.
const EXPORT_WITH_OPTIONS: &str = include_str!("../../../tests/frozen/export-v1-options.txt");
const JOURNAL: &str = include_str!("../../../tests/frozen/journal-v1.txt");
const FROZEN_AT: u64 = 1_798_200_000_000;

fn imported() -> MemoryStorage {
    let storage = MemoryStorage::default();
    import(&mut storage.open(), EXPORT);
    storage
}

#[test]
fn the_frozen_export_with_options_reads_as_it_was_written() {
    let (mut store, now) = (MemoryStorage::default().open(), at(FROZEN_AT));
    store.import_at_once(EXPORT_WITH_OPTIONS.as_bytes(), now).unwrap();
    let key =
        |place: Option<&str>, sign: &str| BoundKey { place: place.map(String::from), sign: sign.into() };
    let settings = Settings {
        outfit: crate::store::Outfit::Bare,
        theme: Theme::Lcd,
        language: Language::TraditionalChinese,
        volume: 35,
        muted: true,
        vibrates: true,
        shows_pad: true,
        two_buttons: true,
        reduces_motion: true,
        keys: [
            (Binding::Steer(0, Direction::Up), key(Some("KeyI"), "I")),
            (Binding::Steer(1, Direction::Right), key(Some("Numpad6"), "")),
            (Binding::Pause, key(None, "O")),
        ]
        .into(),
        last_game: "#play?mode=dots".into(),
        last_level: Some(LevelId(11)),
        ..Settings::default()
    };
    assert_eq!(store.settings(), settings);

    let levels = store.levels(now);
    assert!(levels.iter().map(|level| (level.id.0, level.is_deleted)).eq([(11, false), (12, true)]));
    let records = store.records();
    let tables = records.tables().map(|table| (table.setup().mode, table.day()));
    assert!(tables.eq([(Preset::Roam, None), (Preset::Classic, None), (Preset::Classic, Some(now.today))]));
    let earlier = store.earlier().unwrap();
    assert_eq!((earlier.0.score, Playing::taken_up(earlier).run.game().steps()), (4, 4));
    // The records are written in a later version, with the same rows.
    assert_eq!(
        (bare_items(&store.export(now)), troubles(&mut store)),
        (bare_items(EXPORT_WITH_OPTIONS), vec![])
    );
}

#[test]
fn the_frozen_journal_counts_and_is_exported_only_as_records() {
    let mut storage = MemoryStorage::default();
    storage.set("snake:journal:3001", JOURNAL);
    let (records, export) = (storage.open().records(), storage.open().export(at(FROZEN_AT)));
    assert_eq!(records.totals(), Totals { games: 1, foods: 2, time_ms: 770, longest: 5 });
    assert_eq!((records.table("tick: 77\n").unwrap().best_score(), records.streak(at(FROZEN_AT))), (2, 1));

    let mut elsewhere = MemoryStorage::default().open();
    import(&mut elsewhere, &export);
    assert!(is_export(&export) && !export.contains("journal") && elsewhere.records() == records);
}

#[test]
fn an_import_merges_and_twice_is_the_same_as_once() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    play(&mut store, 1, 7);
    store.save_level(LevelId(1), "mine", at(1)).unwrap();
    store.change_settings(|settings| settings.last_level = Some(LevelId(1)));
    let all = Imported {
        friends: 0,
        stars: 0,
        runs: 3,
        days: 1,
        levels: 2,
        settings: true,
        pictures: true,
        is_saved: true,
    };
    assert_eq!(import(&mut store, EXPORT), all);
    assert_eq!((top_scores(&mut store), store.records().totals().games), (vec![7, 4], 4));
    assert_eq!((store.settings().last_level, store.levels(at(1)).len()), (Some(LevelId(1)), 3));

    let once = storage.items();
    for file in [EXPORT.into(), format!("\u{feff}{}", EXPORT.replace('\n', "\r\n")), store.export(at(1))] {
        assert_eq!(import(&mut store, &file), Imported { is_saved: true, ..Imported::default() });
        assert_eq!(storage.items(), once);
    }
}

#[test]
fn an_import_with_no_room_says_so_each_time_and_lasts_for_the_visit() {
    let storage = MemoryStorage::default();
    storage.leave_room_for(0);
    let mut store = storage.open();
    assert!(!import(&mut store, EXPORT).is_saved && !import(&mut store, EXPORT).is_saved);
    assert_eq!(store.export(at(0)), imported().open().export(at(0)));
}

#[test]
fn an_old_export_does_not_reopen_a_run_that_has_ended() {
    let mut store = imported().open();
    Playing::resumed(&mut store).play(TO_THE_END, &mut store, 1_798_300_000_000);
    import(&mut store, EXPORT);
    assert_eq!(store.unfinished(), None);
}

#[test]
fn whatever_we_export_we_import() {
    let (mut storage, mut rows) = (MemoryStorage::default(), String::new());
    (0..3650).for_each(|day| writeln!(rows, "day\t{day}\t1\ttrue").unwrap());
    for kind in 0..600 {
        writeln!(rows, "kind\ttick: {}\\n\tclassic\t\tfalse", 200 + kind).unwrap();
        for run in 0..30 {
            let id = kind * 30 + run;
            writeln!(rows, "run\t{id}\t{run}\t{}\t1\t1\tfalse", 30 - run).unwrap();
            storage.set(&format!("snake:replay:{id}"), &document("replay", "run\t1\tcode\n"));
        }
    }
    storage.set("snake:records", &document("records", &rows));

    let elsewhere = MemoryStorage::default();
    let imported = import(&mut elsewhere.open(), &storage.open().export(at(0)));
    assert_eq!((imported.runs, imported.days, replays_in(&elsewhere)), (18_000, 3650, 18_000));
    assert!(elsewhere.open().records() == storage.open().records());
    assert!(elsewhere.open().records().day(Day(3649)).is_some());
}

#[test]
fn an_import_goes_in_slices_and_writes_nothing_until_all_is_checked() {
    let storage = MemoryStorage::default();
    let (mut store, mut job) = (storage.open(), Import::new(EXPORT.as_bytes()).unwrap());
    let mut percents = vec![job.percent()];
    while job.advance(&mut store, at(0)).unwrap().is_none() {
        assert!(job.percent() >= 50 || storage.items().is_empty());
        percents.push(job.percent());
    }
    assert!(percents.len() > 10 && percents.is_sorted() && job.percent() == 100);
}

#[test]
fn an_old_export_does_not_set_a_run_back() {
    let mut store = imported().open();
    Playing::resumed(&mut store).play(2, &mut store, 1_798_300_000_000);
    store.import_at_once(EXPORT.as_bytes(), at(0)).unwrap();
    assert_eq!(Playing::resumed(&mut store).run.game().steps(), 6);
    assert_eq!(table(&mut store).best_score(), 6);
}

#[test]
fn an_import_leaves_no_replay_without_its_run() {
    let (ours, theirs) = (MemoryStorage::default(), MemoryStorage::default());
    for id in 1..=20 {
        play(&mut ours.open(), id * 2, 1);
        play(&mut theirs.open(), id * 2 + 1, 1);
    }
    ours.open().import_at_once(theirs.open().export(at(0)).as_bytes(), at(0)).unwrap();
    let table = table(&mut ours.open());
    assert_eq!(replays_in(&ours), 30);
    assert!(table.top().iter().chain(&table.recent()).all(|entry| ours.open().replay(entry.id).is_some()));
}

#[test]
fn a_bad_file_changes_nothing_and_says_why() {
    use DocumentError::*;
    use ImportError::*;

    let levels = document("levels", "level\ttick: 90\n");
    let with = |key: &str, text: &str| export_of(&[("levels", &levels), (key, text)]);
    for (file, error) in [
        (String::new(), Unreadable(Foreign)),
        ("{\"scores\": []}".into(), Unreadable(Foreign)),
        (EXPORT[..EXPORT.len() - 40].into(), Unreadable(Damaged)),
        (EXPORT.replace("Sprint", "Sprunt"), Unreadable(Damaged)),
        (EXPORT.replace("snake export 1", "snake export 2"), Unreadable(Newer)),
        (with("records", "snake records 1\n"), Unreadable(Damaged)),
        (with("records", &levels), Unreadable(Damaged)),
        (export_of(&[("levels", levels.as_str()); 3]), Unreadable(Damaged)),
        (" ".repeat(MAX_EXPORT_BYTES + 1), TooLarge),
    ] {
        let storage = imported();
        assert_eq!(storage.open().import_at_once(file.as_bytes(), at(0)), Err(error), "{file:.200}");
        assert_eq!(storage.items(), imported().items());
    }
}

#[test]
fn unreadable_data_goes_along_in_an_export() {
    let mut storage = imported();
    storage.set("snake:records", "snake records 99\nfrom the future");
    let elsewhere = MemoryStorage::default();
    elsewhere.open().import_at_once(storage.open().export(at(0)).as_bytes(), at(0)).unwrap();
    let is_kept = |item: &(String, String)| item.0.starts_with("snake:aside:") && item.1.ends_with("future");
    assert!(elsewhere.items().iter().any(is_kept));
    assert_eq!(replays_in(&elsewhere), 3, "they may belong to the records that can't be read");
}

/// The frozen exports in the form that [`fuzzing::import`] puts checksums round.
fn bare_items(export: &str) -> String {
    let bare = |mut item: document::Row| {
        let (key, text) = (item.text().unwrap(), item.text().unwrap());
        key + &text[text.find('\n').unwrap()..text.rfind("end ").unwrap()]
    };
    document::read(export, "export", 1).unwrap().into_iter().map(bare).collect::<Vec<_>>().join("\n")
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn mutated_exports_are_merged_or_refused(bytes in mutated(bare_items(EXPORT))) {
        fuzzing::import(&bytes);
    }

    #[test]
    fn mutated_exports_with_options_are_merged_or_refused(bytes in mutated(bare_items(EXPORT_WITH_OPTIONS))) {
        fuzzing::import(&bytes);
    }
}
