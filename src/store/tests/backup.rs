//! Export and import, and the frozen form of every stored document.

use proptest::prelude::*;

use super::{FakeShelf, Playing, play, replays_on, table, top_scores, troubles};
use crate::{
    formats::document::{DocumentError, Writer},
    fuzzing,
    rules::daily::Day,
    store::{
        Draft, Entry, ImportError, Language, Levels, MAX_EXPORT_BYTES, Picture, Records, Settings, Shelf,
        Stored, Subject, Theme, records::Totals,
    },
    testing::{mutated, seeded},
};

/// Players have files like these, so they are never regenerated.
const EXPORT: &str = include_str!("../../../tests/frozen/export-v1.txt");
const DEVICE: &str = include_str!("../../../tests/frozen/device-v1.txt");

fn imported() -> FakeShelf {
    let shelf = FakeShelf::default();
    shelf.open().import(EXPORT.as_bytes()).unwrap();
    shelf
}

fn export_of(items: &[(&str, &str)]) -> String {
    let mut writer = Writer::new("export");
    items.iter().for_each(|(key, text)| writer.row("item", &[key, text]));
    writer.finish()
}

#[test]
fn the_frozen_export_reads_as_it_was_written() {
    let mut vault = imported().open();
    let records: Records = vault.load();
    let sprint = &records.tables[1];
    let entry = Entry { id: 1002, date: 1_798_200_060_000, score: 5, time_ms: 675, steps: 5, won: true };
    assert_eq!((sprint.name.as_str(), sprint.ranks_by_time, sprint.top()), ("Sprint", true, &[entry][..]));
    assert_eq!(records.totals(), Totals { games: 3, foods: 9, time_ms: 2970, longest: 8 });
    assert_eq!(records.streak(Day::parse("2026-12-25").unwrap()), 1);

    let mut settings = Settings {
        theme: Theme::Lcd,
        language: Language::English,
        volume: 35,
        muted: true,
        shows_pad: true,
        last_game: "#play?mode=dots".into(),
        ..Settings::default()
    };
    settings.keys[8] = "KeyO".into();
    assert_eq!(vault.load::<Settings>(), settings);
    assert_eq!(
        vault.load::<Levels>().0,
        ["name: Tight corner 窄\n\n###..###\n#>>A..*#\n#......#\n###..###\n"]
    );
    assert_eq!(vault.load::<Draft>().text, "name: a\\b\n\n>A..\n.1..\n....\n....\n");
    for subject in Subject::ALL {
        assert!(vault.load_from::<Picture>(subject.key()).unwrap().url().ends_with("RU5ErkJggg=="));
    }
    assert_eq!(Playing::resumed(&mut vault).run.game().snakes()[0].score(), 4);
    assert_eq!((vault.export(), troubles(&mut vault)), (EXPORT.into(), vec![]));
}

#[test]
fn the_frozen_device_goes_on_adding_to_its_own_totals_and_is_never_exported() {
    let mut shelf = imported();
    shelf.set("snake:device", DEVICE);
    play(&mut shelf.open(), 1, 1);
    assert!(shelf.get("snake:records").unwrap().contains("\ntotals\t1001\t4\t10\t"));
    assert_eq!(shelf.open().load::<Records>().table("tick: 77\n").unwrap().best_score(), 2);
    assert!(!shelf.open().export().contains("device"));
}

#[test]
fn an_import_merges_and_twice_is_the_same_as_once() {
    let shelf = FakeShelf::default();
    let mut vault = shelf.open();
    play(&mut vault, 1, 7);
    vault.update(&mut |draft: &mut Draft| draft.text = "mine".into());
    vault.import(EXPORT.as_bytes()).unwrap();
    assert_eq!((top_scores(&mut vault), vault.load::<Records>().totals().games), (vec![7, 4], 4));
    assert_eq!((vault.load::<Draft>().text.as_str(), vault.load::<Levels>().0.len()), ("mine", 2));

    let once = shelf.items();
    for file in [EXPORT.into(), format!("\u{feff}{}", EXPORT.replace('\n', "\r\n")), vault.export()] {
        vault.import(file.as_bytes()).unwrap();
        assert_eq!(shelf.items(), once);
    }
}

#[test]
fn an_old_export_does_not_set_a_run_back() {
    let mut vault = imported().open();
    Playing::resumed(&mut vault).play(2, &mut vault, 1_798_300_000_000);
    vault.import(EXPORT.as_bytes()).unwrap();
    assert_eq!(Playing::resumed(&mut vault).run.game().steps(), 6);
    assert_eq!(vault.load::<Records>().tables[2].best_score(), 6);
}

#[test]
fn an_import_leaves_no_replay_without_its_run() {
    let (ours, theirs) = (FakeShelf::default(), FakeShelf::default());
    for id in 1..=20 {
        play(&mut ours.open(), id * 2, 1);
        play(&mut theirs.open(), id * 2 + 1, 1);
    }
    ours.open().import(theirs.open().export().as_bytes()).unwrap();
    let table = table(&mut ours.open());
    assert_eq!(replays_on(&ours), 30);
    assert!(table.top().iter().chain(&table.recent()).all(|entry| ours.open().replay(entry.id).is_some()));
}

#[test]
fn a_bad_file_changes_nothing_and_says_why() {
    use {DocumentError::*, ImportError::*};

    let levels = Levels(vec!["tick: 90".into()]).to_text();
    let with = |key: &str, text: &str| export_of(&[("levels", &levels), (key, text)]);
    for (file, error) in [
        (String::new(), Unreadable(Foreign)),
        ("{\"scores\": []}".into(), Unreadable(Foreign)),
        (EXPORT[..EXPORT.len() - 40].into(), Unreadable(Damaged)),
        (EXPORT.replace("Sprint", "Sprunt"), Unreadable(Damaged)),
        (EXPORT.replace("snake export 1", "snake export 2"), Unreadable(Newer)),
        (with("records", "snake records 2\n"), Unreadable(Newer)),
        (with("records", "snake records 1\n"), Unreadable(Damaged)),
        (with("records", &levels), Unreadable(Damaged)),
        (with("unknown", &levels), Unreadable(Damaged)),
        (export_of(&[("levels", levels.as_str()); 3]), Unreadable(Damaged)),
        (with("levels", &Levels(vec![String::new(); 20_000]).to_text()), TooLarge),
        (" ".repeat(MAX_EXPORT_BYTES + 1), TooLarge),
    ] {
        let shelf = imported();
        assert_eq!(shelf.open().import(file.as_bytes()), Err(error), "{file:.200}");
        assert_eq!(shelf.items(), imported().items());
    }
}

#[test]
fn unreadable_data_goes_along_in_an_export() {
    let mut shelf = imported();
    shelf.set("snake:records", "snake records 2\nfrom the future");
    let elsewhere = FakeShelf::default();
    elsewhere.open().import(shelf.open().export().as_bytes()).unwrap();
    let is_kept = |item: &(String, String)| item.0.starts_with("snake:aside:") && item.1.ends_with("future");
    assert!(elsewhere.items().iter().any(is_kept));
    assert_eq!(replays_on(&elsewhere), 3, "they may belong to the records that can't be read");
}

/// The frozen export in the form that [`fuzzing::import`] puts checksums round.
fn bare_items() -> String {
    let rows = |text: &str| text[text.find('\n').unwrap()..text.rfind("end ").unwrap()].to_string();
    let items = imported().items().into_iter().map(|(key, text)| key.replace("snake:", "") + &rows(&text));
    items.collect::<Vec<_>>().join("\n")
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn mutated_exports_are_merged_or_refused(bytes in mutated(bare_items())) {
        fuzzing::import(&bytes);
    }
}
