//! What the first release stored is migrated once, whole.

use super::{
    EXPORT, MemoryStorage, Playing, at, document, export_of, import, keys_in, play, replays_in, troubles,
};
use crate::{
    formats::{LevelId, document},
    grid::Direction,
    rules::{Preset, Rules, daily::Day},
    store::{
        Binding, BoundKey, Entry, Language, OwnLevel, Settings, Storage, Store, Subject, Theme, now::DAY_MS,
        record_kind, totals::Totals,
    },
};

const DEVICE: &str = include_str!("../../../tests/frozen/device-v1.txt");
/// A browser's storage as the first release left it.
const STORAGE: &str = include_str!("../../../tests/frozen/storage-v1.json");
/// The same after more play in the next release, which left the old keys beside its own; and its export.
const MIXED_STORAGE: &str = include_str!("../../../tests/frozen/storage-v1-journals.json");
const MIXED_EXPORT: &str = include_str!("../../../tests/frozen/export-v1-journals.txt");
/// Just after the last run of those.
const LATER_MS: u64 = 1_798_373_600_000;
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

/// The files have one key to a line, and only the escapes that a document's rows have too.
fn frozen_storage(json: &str) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    for line in json.lines() {
        if let [_, key, _, text, _] = line.split('"').collect::<Vec<_>>()[..] {
            storage.set(key, &document::Row::new(&format!("\t{text}")).text().unwrap());
        }
    }
    storage
}

fn old_keys_in(storage: &MemoryStorage) -> Vec<String> {
    ["device", "settings", "levels", "draft"].iter().flat_map(|key| keys_in(storage, key)).collect()
}

fn name_of(level: &OwnLevel) -> String {
    level.text.lines().next().unwrap().replace("name: ", "")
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
fn its_storage_opens_whole_and_is_migrated_once() {
    let storage = old_storage();
    assert_holds_the_frozen_export(&mut storage.open());
    let migrated = storage.items();
    assert_holds_the_frozen_export(&mut storage.open());
    assert_eq!((old_keys_in(&storage), storage.items()), (vec![], migrated));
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
fn a_migration_that_runs_out_of_room_at_any_point_loses_nothing() {
    for json in [STORAGE, MIXED_STORAGE] {
        let whole = frozen_storage(json).open().export(at(LATER_MS));
        let mut was_cut_short = Vec::new();
        for spare in (0..1500).step_by(10) {
            let storage = frozen_storage(json);
            let replays = replays_in(&storage);
            storage.leave_room_for(spare);
            let mut store = storage.open();
            assert_eq!(
                (store.levels(at(LATER_MS)).len(), troubles(&mut store)),
                (whole.matches("item\tlevel:").count(), vec![])
            );
            assert_eq!(
                (store.export(at(LATER_MS)), replays_in(&storage)),
                (whole.clone(), replays),
                "{spare}"
            );
            was_cut_short.push(!old_keys_in(&storage).is_empty());

            storage.leave_room_for(1 << 20);
            assert_eq!(
                (storage.open().export(at(LATER_MS)), old_keys_in(&storage)),
                (whole.clone(), vec![]),
                "{spare}"
            );
        }
        assert_eq!((was_cut_short.first(), was_cut_short.last()), (Some(&true), Some(&false)));
    }
}

#[test]
fn storage_that_refuses_every_write_opens_whole_and_stays_as_it_was() {
    let storage = old_storage();
    storage.fail_writes(true);
    assert_holds_the_frozen_export(&mut storage.open());
    assert_eq!(storage.items(), old_storage().items());
}

#[test]
fn a_level_changed_while_the_old_keys_had_to_stay_is_not_set_back() {
    let storage = old_storage();
    storage.fail_writes(true);
    let (mut store, mut bystander) = (storage.open(), storage.open());
    storage.fail_writes(false);
    let [draft, listed] = &store.levels(at(0))[..] else { panic!() };
    store.save_level(draft.id, "redrawn", at(1)).unwrap();
    store.delete_level(listed.id, at(1)).unwrap();
    play(&mut bystander, 1, 1);
    for store in [&mut bystander, &mut storage.open()] {
        assert!(store.levels(at(40 * DAY_MS)).iter().map(|level| level.text.as_str()).eq(["redrawn"]));
        assert_eq!(store.records().totals().games, 4);
    }
    assert_eq!(old_keys_in(&storage), [""; 0]);
}

#[test]
fn what_could_not_be_migrated_stays_erased_in_every_tab() {
    let storage = frozen_storage(STORAGE);
    storage.fail_writes(true);
    let (mut store, mut other) = (storage.open(), storage.open());
    storage.fail_writes(false);
    store.erase();
    for store in [&mut store, &mut other] {
        assert_eq!((store.levels(at(LATER_MS)), store.settings(), store.records()), Default::default());
    }
    assert_eq!(storage.items(), []);
}

#[test]
fn its_levels_keep_their_order() {
    let names = |store: &mut Store| store.levels(at(LATER_MS)).iter().map(name_of).collect::<Vec<_>>();
    let mut elsewhere = MemoryStorage::default().open();
    import(&mut elsewhere, &frozen_storage(STORAGE).open().export(at(LATER_MS)));
    assert_eq!(names(&mut frozen_storage(STORAGE).open()), ["Unsaved", "Beta", "Alpha"]);
    assert_eq!(names(&mut elsewhere), ["Unsaved", "Beta", "Alpha"]);
}

#[test]
fn old_and_new_keys_side_by_side_open_as_the_release_that_left_them_showed_them() {
    let storage = frozen_storage(MIXED_STORAGE);
    let mut imported = MemoryStorage::default().open();
    imported.import_at_once(MIXED_EXPORT.as_bytes(), at(LATER_MS)).unwrap();
    for store in [&mut storage.open(), &mut storage.open(), &mut imported] {
        let records = store.records();
        assert_eq!(records.totals(), Totals { games: 7, foods: 18, time_ms: 8505, longest: 8 });
        assert_eq!((records.entries().count(), records.streak(at(LATER_MS))), (7, 3));
        assert!(records.entries().all(|run| store.replay(run.id).is_some()));

        let levels: Vec<_> =
            store.levels(at(LATER_MS)).iter().map(|level| (name_of(level), level.is_deleted)).collect();
        let expected = [("Gamma", false), ("Redrawn", false), ("Alpha", true), ("Beta", false)];
        assert_eq!(levels, expected.map(|(name, is_deleted)| (name.to_string(), is_deleted)));
        assert!(store.trial(LevelId(4242)).unwrap().result.won);

        let settings = store.settings();
        assert_eq!((settings.theme, settings.muted, settings.keys.len()), (Theme::Rush, false, 2));
        assert_eq!(["first-bites", "garden-door"].map(|id| store.progress().stars(id)), [3, 2]);
        assert_eq!([store.unfinished(), store.earlier()].map(|run| run.unwrap().0.score), [2, 5]);
        assert!(store.picture(Subject::Head).is_some() && troubles(store).is_empty());
    }
    assert_eq!((old_keys_in(&storage), storage.open().records()), (vec![], imported.records()));
}

#[test]
fn old_keys_that_turn_up_later_are_migrated_too() {
    let mut storage = MemoryStorage::default();
    let mut store = storage.open();
    play(&mut store, 1, 1);
    storage.set("snake:device", DEVICE);
    storage.set("snake:levels", &document("levels", "level\tlate\nfolder\tunknown\n"));
    let export = store.export(at(LATER_MS));
    assert!(export.contains("level\\tlate") && export.contains("item\taside:levels:"), "{export}");
    assert_eq!((old_keys_in(&storage), store.records().totals().games), (vec![], 4));
}

#[test]
fn a_device_waits_beside_records_from_a_newer_version() {
    let mut storage = MemoryStorage::default();
    storage.set("snake:device", DEVICE);
    storage.set("snake:records", "snake records 99\n");
    let before = storage.items();
    storage.open();
    assert_eq!(storage.items(), before);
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
