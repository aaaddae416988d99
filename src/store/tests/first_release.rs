//! What the first release stored, and living beside a tab that still runs it.

use super::{EXPORT, MemoryStorage, Playing, at, document, export_of, import, keys_in, play, troubles};
use crate::{
    formats::{LevelId, document},
    grid::Direction,
    rules::{Preset, Rules, daily::Day},
    store::{
        Binding, BoundKey, Entry, Language, Settings, Storage, Store, Subject, Theme, now::DAY_MS,
        record_kind, records::Totals,
    },
};

const DEVICE: &str = include_str!("../../../tests/frozen/device-v1.txt");
const LISTED: &str = "name: Tight corner 窄\n\n###..###\n#>>A..*#\n#......#\n###..###\n";
const DRAFT: &str = "name: a\\b\n\n>A..\n.1..\n....\n....\n";
const CHRISTMAS: Day = Day(20_812);

/// The storage that the frozen export was made from.
fn old_storage() -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    for mut item in document::read(EXPORT, "export", 1).unwrap() {
        storage.set(&format!("snake:{}", item.text().unwrap()), &item.text().unwrap());
    }
    storage
}

fn escaped(text: &str) -> String {
    text.replace('\n', "\\n")
}

fn ids_in(store: &mut Store, kind: &str) -> Vec<u64> {
    store.records().table(kind).map_or(Vec::new(), |table| table.recent().iter().map(|run| run.id).collect())
}

fn assert_holds_the_frozen_export(store: &mut Store) {
    let records = store.records();
    let sprint = records.tables().find(|table| table.name == "Sprint").unwrap();
    let entry = Entry { id: 1002, date: 1_798_200_060_000, score: 5, time_ms: 675, steps: 5, won: true };
    assert_eq!((sprint.ranks_by_time, sprint.top()), (true, &[entry][..]));
    assert_eq!(records.totals(), Totals { games: 3, foods: 9, time_ms: 2970, longest: 8 });
    assert_eq!(records.streak(at(u64::from(CHRISTMAS.0) * DAY_MS)), 1);
    assert_eq!(ids_in(store, &record_kind(&CHRISTMAS.rules(), Some(CHRISTMAS))), [1001]);

    let levels = store.levels(at(0));
    let id_of = |text| levels.iter().find(|level| level.text == text).map(|level| level.id);
    assert!(levels.len() == 2 && id_of(LISTED).is_some() && id_of(DRAFT).is_some());
    let settings = Settings {
        theme: Theme::Lcd,
        language: Language::English,
        volume: 35,
        muted: true,
        shows_pad: true,
        keys: [(Binding::Pause, BoundKey { place: None, sign: "O".into() })].into(),
        last_game: "#play?mode=dots".into(),
        last_level: id_of(DRAFT),
        ..Settings::default()
    };
    assert_eq!(store.settings(), settings);
    for subject in Subject::ALL {
        assert!(store.picture(subject).unwrap().url().ends_with("RU5ErkJggg=="));
    }
    assert_eq!(Playing::resumed(store).run.game().snakes()[0].score(), 4);
    assert_eq!((store.unfinished().unwrap().0.score, troubles(store)), (4, vec![]));
}

#[test]
fn its_storage_opens_whole_without_a_write() {
    let storage = old_storage();
    assert_holds_the_frozen_export(&mut storage.open());
    assert_eq!(storage.items(), old_storage().items());
}

#[test]
fn its_export_opens_whole_and_so_does_ours_of_its_storage() {
    let ours = old_storage().open().export(at(0));
    assert!(["settings", "levels", "draft"].iter().all(|kind| !ours.contains(kind)));
    for file in [EXPORT, &ours] {
        let mut store = MemoryStorage::default().open();
        import(&mut store, file);
        assert_holds_the_frozen_export(&mut store);
        assert_eq!(store.export(at(0)), ours);
    }
}

#[test]
fn the_frozen_device_counts_once_and_is_never_exported() {
    let mut storage = old_storage();
    storage.set("snake:device", DEVICE);
    play(&mut storage.open(), 1, 1);
    let records = storage.open().records();
    assert_eq!((records.totals().games, records.totals().foods), (4, 10));
    assert_eq!(records.table("tick: 77\n").unwrap().best_score(), 2);
    assert!(!storage.open().export(at(0)).contains("device"));
}

#[test]
fn its_own_documents_are_never_written_and_shared_ones_get_no_new_rows() {
    let mut storage = old_storage();
    storage.set("snake:device", DEVICE);
    let its_own =
        || ["settings", "levels", "draft", "device"].map(|key| storage.get(&format!("snake:{key}")));
    let (before, mut store) = (its_own(), storage.open());
    (1..=40).for_each(|id| play(&mut store, id, 1));
    Playing::of(41, &Day(1).rules(), Some(Day(1))).play(1, &mut store, 41);
    store.change_settings(|settings| *settings = Settings::default());
    store.levels(at(0)).iter().for_each(|level| store.delete_level(level.id, at(0)).unwrap());
    assert_eq!((its_own(), storage.open().settings()), (before, Settings::default()));

    for (kind, tags) in [("records", &["totals", "day", "kind", "run"][..]), ("unfinished", &["run"])] {
        let text = storage.get(&format!("snake:{kind}")).unwrap();
        assert!(document::read(&text, kind, 1).unwrap().iter().all(|row| tags.contains(&row.tag)));
    }
}

#[test]
fn steering_went_by_a_keys_place_and_the_rest_by_its_letter() {
    let mut storage = MemoryStorage::default();
    let keys =
        "keys KeyI KeyA KeyS KeyD ArrowUp ArrowLeft ArrowDown ArrowRight KeyO Digit1\n".replace(' ', "\t");
    storage.set("snake:settings", &document("settings", &keys));
    let key =
        |place: Option<&str>, sign: &str| BoundKey { place: place.map(String::from), sign: sign.into() };
    let expected = [
        (Binding::Steer(0, Direction::Up), key(Some("KeyI"), "")),
        (Binding::Pause, key(None, "O")),
        (Binding::Restart, key(Some("Digit1"), "")),
    ];
    assert_eq!(storage.open().settings().keys, expected.into());
}

#[test]
fn a_draft_that_is_blank_or_listed_adds_no_level() {
    let mut rows = ["................."; 15];
    (rows[7], rows[10]) = ("..>>A............", "...........*.....");
    // The id is frozen: stored levels and settings refer to it.
    let listed = LevelId(0xaf63_dc4c_8601_ec8c);
    for (draft, open) in
        [(escaped(&(rows.join("\n") + "\n")), None), (String::new(), None), ("a".into(), Some(listed))]
    {
        let mut storage = MemoryStorage::default();
        storage.set("snake:levels", &document("levels", "level\ta\n"));
        storage.set("snake:draft", &document("draft", &format!("level\t{draft}\t\n")));
        assert!(storage.open().levels(at(0)).iter().map(|level| level.id).eq([listed]));
        assert_eq!(storage.open().settings().last_level, open);
    }
}

#[test]
fn a_levels_own_document_overrules_the_list_for_good() {
    let mut store = old_storage().open();
    let [draft, listed] = &store.levels(at(0))[..] else { panic!() };
    store.save_level(draft.id, "redrawn", at(1)).unwrap();
    store.delete_level(listed.id, at(1)).unwrap();
    assert!(store.levels(at(40 * DAY_MS)).iter().map(|level| level.text.as_str()).eq(["redrawn"]));
    assert_eq!(store.level(listed.id), None);
}

#[test]
fn runs_of_a_shared_challenge_move_to_their_days() {
    let (first, second) = (Day(20), Day(33));
    let shared = first.rules().kind();
    let replay = |rules: &Rules| {
        let mut playing = Playing::of(0, rules, None);
        playing.step(1);
        document("replay", &format!("run\t1\t{}\n", playing.recorder.code(&playing.run)))
    };
    let mut rows =
        format!("day\t33\t0\ttrue\nday\t34\t0\ttrue\nkind\t{}\tclassic\t\ttrue\n", escaped(&shared));
    // By its seed; by its date; another seed; a day without a row; a day with another challenge.
    for (id, day) in [(1, 33), (2, 33), (3, 33), (4, 46), (5, 34)] {
        rows += &format!("run\t{id}\t{}\t0\t1\t1\tfalse\n", day * DAY_MS);
    }
    let items = [
        ("records", document("records", &rows)),
        ("replay:1", replay(&first.rules())),
        ("replay:3", replay(&shared.parse().unwrap())),
    ];
    let (mut stored, imported) = (MemoryStorage::default(), MemoryStorage::default());
    items.iter().for_each(|(key, text)| _ = stored.set(&format!("snake:{key}"), text));
    import(&mut imported.open(), &export_of(&items.each_ref().map(|(key, text)| (*key, text.as_str()))));

    for storage in [stored, imported] {
        let mut store = storage.open();
        for id in [8, 9] {
            let kinds = [Some(first), Some(second), None].map(|day| record_kind(&first.rules(), day));
            assert_eq!(kinds.map(|kind| ids_in(&mut store, &kind)), [vec![1], vec![2], vec![3, 5, 4]]);
            play(&mut store, id, 1);
        }
        assert!(store.replay(1).is_some() && store.replay(3).is_some());
    }
}

#[test]
fn runs_of_a_sized_roam_join_the_one_table_and_keep_their_replays_when_it_drops_them() {
    let roam = Rules::new(Preset::Roam.setup()).unwrap().kind();
    let sized: Rules = "mode: roam\nboard: 20x12".parse().unwrap();
    let mut storage = MemoryStorage::default();
    let rows = format!("kind\t{}\troam\t\tfalse\nrun\t1\t1\t0\t100\t1\tfalse\n", escaped(&sized.kind()));
    storage.set("snake:records", &document("records", &rows));
    storage.set("snake:replay:1", &document("replay", "run\t1\tcode\n"));
    let mut store = storage.open();
    assert_eq!([&roam, &sized.kind()].map(|kind| ids_in(&mut store, kind)), [[1], [1]]);

    // With these rules on this board, a snake that goes straight on eats sooner or later.
    let narrow: Rules = "mode: roam\nboard: 4x4".parse().unwrap();
    (2..=80).for_each(|id| _ = Playing::of(id, &narrow, None).play(12, &mut store, id));
    assert!(!store.records().table(&roam).unwrap().entries().iter().any(|run| run.id == 1));
    assert_eq!(
        (ids_in(&mut store, &sized.kind()), keys_in(&storage, "replay:1")[0].as_str()),
        (vec![1], "replay:1")
    );
}
