//! The player's levels.

use super::{MemoryStorage, at, import};
use crate::{
    formats::LevelId,
    store::{NotSaved, OwnLevel, Store, now::DAY_MS},
};

const ONE: LevelId = LevelId(1);
const TWO: LevelId = LevelId(2);

/// Of those that are not deleted.
fn texts(store: &mut Store) -> Vec<String> {
    store.levels(at(0)).into_iter().filter(|level| !level.is_deleted).map(|level| level.text).collect()
}

fn storage_with(text: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.open().save_level(ONE, text, at(1)).unwrap();
    storage
}

#[test]
fn saving_replaces_a_level_whatever_its_name_and_leaves_the_others() {
    let mut store = storage_with("name: One\ntick: 90").open();
    store.save_level(TWO, "name: One\ntick: 80", at(2)).unwrap();
    store.save_level(ONE, "name: Two\ntick: 80", at(3)).unwrap();
    assert_eq!(texts(&mut store), ["name: Two\ntick: 80", "name: One\ntick: 80"]);
}

#[test]
fn a_deleted_level_can_come_back_for_thirty_days() {
    let storage = storage_with("drawn");
    let mut store = storage.open();
    store.delete_level(ONE, at(5)).unwrap();
    let deleted = OwnLevel { id: ONE, text: "drawn".into(), changed: 5, is_deleted: true, is_saved: true };
    assert_eq!(store.levels(at(5 + 30 * DAY_MS)), [deleted]);
    store.save_level(ONE, "drawn", at(6)).unwrap();
    assert_eq!(texts(&mut store), ["drawn"]);

    store.delete_level(ONE, at(7)).unwrap();
    assert_eq!((store.levels(at(8 + 30 * DAY_MS)), store.level(ONE)), (vec![], None));
    assert!(matches!(&storage.items()[..], [(_, tombstone)] if !tombstone.contains("drawn")));
}

#[test]
fn in_full_storage_each_save_fails_and_the_stored_level_stays() {
    let storage = storage_with("drawn");
    storage.leave_room_for(0);
    let mut store = storage.open();
    for text in ["drawn more", "drawn yet more"] {
        assert_eq!(store.save_level(ONE, text, at(2)), Err(NotSaved));
        assert_eq!(store.level(ONE).map(|level| (level.text, level.is_saved)), Some((text.into(), false)));
    }
    assert_eq!(texts(&mut storage.open()), ["drawn"]);
    assert!(store.export(at(2)).contains("drawn yet more"));
}

#[test]
fn a_stored_level_can_be_deleted_in_full_storage() {
    for latest in ["drawn", "drawn, and more than there is room for"] {
        let storage = storage_with("drawn");
        storage.leave_room_for(0);
        let mut store = storage.open();
        _ = store.save_level(ONE, latest, at(2));
        assert_eq!(store.delete_level(ONE, at(1_800_000_000_000)), Ok(()));
        assert!(texts(&mut storage.open()).is_empty() && texts(&mut store).is_empty());
        assert_eq!(store.level(ONE).unwrap().text, latest);
    }
}

#[test]
fn a_held_level_that_another_tab_has_changed_becomes_a_copy() {
    let discoveries: [fn(&mut Store); 3] = [
        |store| _ = store.levels(at(4)),
        |store| _ = store.change_settings(|settings| settings.muted = true),
        |store| store.save_level(ONE, "ours", at(2)).unwrap(),
    ];
    for discover in discoveries {
        let storage = storage_with("drawn");
        let mut store = storage.open();
        storage.fail_writes(true);
        assert_eq!(store.save_level(ONE, "ours", at(2)), Err(NotSaved));
        storage.fail_writes(false);
        storage.open().save_level(ONE, "theirs", at(3)).unwrap();

        discover(&mut store);
        assert_eq!(texts(&mut storage.open()), ["theirs", "ours"]);
        assert_eq!(store.level(ONE).unwrap().text, "theirs");
    }
}

#[test]
fn an_imported_level_with_our_id_and_other_text_joins_as_a_copy_once() {
    let export = storage_with("theirs").open().export(at(1));
    let mut store = storage_with("ours").open();
    assert_eq!([import(&mut store, &export).levels, import(&mut store, &export).levels], [1, 0]);
    assert_eq!((texts(&mut store).len(), store.level(ONE).unwrap().text.as_str()), (2, "ours"));

    let copy = store.levels(at(1)).into_iter().find(|level| level.id != ONE).unwrap();
    store.save_level(copy.id, "redrawn", at(2)).unwrap();
    assert_eq!([import(&mut store, &export).levels, import(&mut store, &export).levels], [1, 0]);
    assert_eq!(texts(&mut store), ["redrawn", "ours", "theirs"]);
}

#[test]
fn an_import_revives_a_deleted_level_and_never_deletes_one() {
    let mut store = storage_with("drawn").open();
    let before = store.export(at(1));
    store.delete_level(ONE, at(2)).unwrap();
    let after = store.export(at(2));
    assert_eq!([import(&mut store, &before).levels, import(&mut store, &after).levels], [1, 0]);
    assert_eq!(texts(&mut store), ["drawn"]);
}
