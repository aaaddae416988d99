//! What a later version wrote is kept and passed over.

use super::{MemoryStorage, at, document, export_of, import, keys_in, play, troubles};
use crate::{
    formats::LevelId,
    rules::Preset,
    store::{Picture, Storage, Subject, Theme},
};

const RECORDS: &str = "\
medal\tgold
kind\ttick: 77\\n\tzen\t\tfalse
run\t70\t1\t2\t1\t1\tfalse
run\t71\t1\tmany
ghost\t70
kind\ttick: 78\\n\tclassic\t\tby style
run\t72\t1\t9\t1\t1\tfalse
";

#[test]
fn unknown_rows_of_the_records_stay_under_their_tables_through_saves_and_imports() {
    let (mut storage, elsewhere) = (MemoryStorage::default(), MemoryStorage::default());
    storage.set("snake:records", &document("records", RECORDS));
    play(&mut storage.open(), 1, 1);
    let export = storage.open().export(at(0));
    for storage in [storage, elsewhere.clone(), elsewhere] {
        let mut store = storage.open();
        import(&mut store, &export);
        let (text, (first, tables)) =
            (storage.get("snake:records").unwrap(), RECORDS.split_once('\n').unwrap());
        assert_eq!((text.matches(first).count(), text.matches(tables).count()), (1, 1), "{text}");

        let records = store.records();
        let zen = records.table("tick: 77\n").unwrap();
        assert_eq!((records.tables().count(), zen.best_score(), zen.setup().mode), (2, 2, Preset::Classic));
        assert_eq!(troubles(&mut store), []);
    }
}

#[test]
fn the_replay_of_a_run_that_we_cannot_read_is_wanted() {
    let (records, replay) = (document("records", RECORDS), document("replay", "run\t1\tcode\n"));
    let storage = MemoryStorage::default();
    let items =
        [("records", &*records), ("replay:71", &replay), ("replay:72", &replay), ("replay:73", &replay)];
    import(&mut storage.open(), &export_of(&items));
    assert_eq!(keys_in(&storage, "replay"), ["replay:71", "replay:72"]);
}

#[test]
fn every_kind_of_document_keeps_its_unknown_rows() {
    let mut storage = MemoryStorage::default();
    let keys = ["options", "level:1", "picture:head", "replay:1", "unfinished", "earlier"];
    for key in keys {
        storage.set(&format!("snake:{key}"), &document(key.split(':').next().unwrap(), "theme\tneon\n"));
    }
    let mut store = storage.open();
    assert_eq!(store.change_settings(|settings| settings.muted = true).theme, Theme::Auto);
    store.save_level(LevelId(1), "tick: 90", at(1)).unwrap();
    store.set_picture(Subject::Head, Picture::from_url("data:image/png;base64,AA".into()).as_ref()).unwrap();
    play(&mut store, 1, 5);
    play(&mut store, 2, 1);

    let elsewhere = MemoryStorage::default();
    import(&mut elsewhere.open(), &store.export(at(0)));
    for key in keys.map(|key| format!("snake:{key}")) {
        let text = storage.get(&key).unwrap();
        assert!(text.contains("\ntheme\tneon\n") && text.lines().count() == 4, "{text}");
        assert_eq!(elsewhere.get(&key), Some(text));
    }
    assert_eq!(troubles(&mut store), []);
}

#[test]
fn an_unknown_item_is_kept_under_its_key_if_that_is_free_and_exported_again() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    for text in ["first", "second", "first", "second"] {
        import(&mut store, &export_of(&[("trophies", text)]));
    }
    let texts = |storage: &MemoryStorage| storage.items().into_iter().map(|item| item.1).collect::<Vec<_>>();
    assert_eq!(
        (texts(&storage), keys_in(&storage, "aside:trophies:").len()),
        (vec!["second".into(), "first".into()], 1)
    );

    let elsewhere = MemoryStorage::default();
    import(&mut elsewhere.open(), &store.export(at(0)));
    assert_eq!(elsewhere.items(), storage.items());
}

#[test]
fn a_newer_item_goes_aside_and_the_rest_is_imported() {
    let storage = MemoryStorage::default();
    let levels = document("levels", "level\ttick: 90\n");
    let imported =
        import(&mut storage.open(), &export_of(&[("records", "snake records 99\n"), ("levels", &levels)]));
    assert_eq!(
        (imported.levels, keys_in(&storage, "aside:records:").len(), storage.items().len()),
        (1, 1, 2)
    );
}

#[test]
fn an_unknown_row_of_the_export_itself_goes_aside() {
    let storage = MemoryStorage::default();
    import(&mut storage.open(), &document("export", "made\ttoday\n"));
    assert!(storage.open().export(at(0)).contains("made\\ttoday"));
}
