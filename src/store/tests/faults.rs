//! Storage that is blocked, full, damaged or from a newer version.

use super::{MemoryStorage, Playing, TO_THE_END, at, play, replays_in, top_scores, troubles};
use crate::{
    formats::LevelId,
    store::{NotSaved, Picture, Settings, Storage, Store, Subject, Trouble},
};

/// Run 1 is the best, and none is unfinished.
fn storage_with_runs() -> MemoryStorage {
    let storage = MemoryStorage::default();
    (1..=6).for_each(|id| play(&mut storage.open(), id, TO_THE_END));
    storage
}

#[test]
fn without_storage_the_visit_works_as_usual_with_one_notice() {
    let full = MemoryStorage::default();
    full.leave_room_for(0);
    for mut store in [Store::new(None, 1), full.open()] {
        play(&mut store, 1, 3);
        play(&mut store, 2, 5);
        store.change_settings(|settings| settings.muted = true);
        assert_eq!((top_scores(&mut store), store.unfinished().unwrap().0.id), (vec![5, 3], 2));
        assert!(store.settings().muted);
        assert_eq!(troubles(&mut store), [Trouble::NotSaving]);

        let mut elsewhere = MemoryStorage::default().open();
        elsewhere.import_at_once(store.export(at(0)).as_bytes(), at(0)).unwrap();
        assert_eq!(top_scores(&mut elsewhere), [5, 3]);
    }
}

#[test]
fn when_space_runs_short_old_replays_go_and_the_best_one_last() {
    let storage = storage_with_runs();
    storage.leave_room_for(0);
    let mut store = storage.open();
    play(&mut store, 7, TO_THE_END);
    assert_eq!(troubles(&mut store), [Trouble::ReplaysDropped]);

    let mut reloaded = storage.open();
    assert_eq!(top_scores(&mut reloaded).len(), 7);
    assert_eq!([1, 2, 6, 7].map(|id| reloaded.replay(id).is_some()), [true, false, true, true]);
}

#[test]
fn replays_are_not_given_up_for_what_would_not_fit_anyway() {
    let storage = storage_with_runs();
    storage.leave_room_for(0);
    let (before, mut store) = (storage.items(), storage.open());
    let picture = Picture::from_url(format!("data:image/png;base64,{}", "A".repeat(9000)));
    assert_eq!(store.set_picture(Subject::Head, picture.as_ref()), Err(NotSaved));
    assert_eq!((storage.items(), troubles(&mut store)), (before, vec![Trouble::NotSaving]));
    assert_eq!(store.picture(Subject::Head), picture);
}

#[test]
fn what_did_not_fit_is_saved_once_there_is_room() {
    let storage = MemoryStorage::default();
    storage.leave_room_for(0);
    let (mut store, mut playing) = (storage.open(), Playing::new(1, ""));
    playing.play(2, &mut store, 1);
    storage.leave_room_for(9000);
    playing.play(1, &mut store, 2);
    assert_eq!((top_scores(&mut storage.open()), replays_in(&storage)), (vec![3], 1));
}

#[test]
fn damaged_data_is_set_aside_and_never_overwritten() {
    let mut storage = MemoryStorage::default();
    play(&mut storage.open(), 1, 3);
    storage.open().save_level(LevelId(1), "tick: 90", at(1)).unwrap();
    let damaged: Vec<_> =
        storage.items().into_iter().map(|(key, text)| (key, text.replace('\t', " "))).collect();
    damaged.iter().for_each(|(key, text)| assert!(storage.set(key, text)));

    let mut store = storage.open();
    play(&mut store, 1, 2);
    store.save_level(LevelId(1), "tick: 80", at(1)).unwrap();
    assert_eq!((troubles(&mut store), top_scores(&mut storage.open())), (vec![Trouble::SetAside], vec![2]));
    for (key, text) in damaged {
        let is_kept = |item: &(String, String)| item.0.starts_with("snake:aside:") && item.1 == text;
        assert!(storage.items().iter().any(is_kept), "{key}");
    }
}

#[test]
fn damaged_data_stays_where_it_is_if_there_is_no_room_to_move_it() {
    let mut storage = MemoryStorage::default();
    storage.set("snake:records", &"x".repeat(5000));
    storage.leave_room_for(1000);
    let mut store = storage.open();
    play(&mut store, 1, 2);
    assert_eq!(storage.get("snake:records"), Some("x".repeat(5000)));
    assert_eq!((troubles(&mut store), top_scores(&mut store)), (vec![Trouble::SetAside], vec![2]));
}

#[test]
fn newer_data_is_left_untouched() {
    let mut storage = MemoryStorage::default();
    for kind in ["records", "settings", "options", "unfinished", "earlier"] {
        storage.set(&format!("snake:{kind}"), &format!("snake {kind} 99\nunknown"));
    }
    let (before, mut store) = (storage.items(), storage.open());
    play(&mut store, 1, 2);
    play(&mut store, 2, TO_THE_END);
    store.change_settings(|settings| settings.muted = true);
    assert!(before.iter().all(|item| storage.items().contains(item)));
    assert_eq!((troubles(&mut store), top_scores(&mut store)), (vec![Trouble::NewerData], vec![12, 2]));
}

#[test]
fn erasing_removes_all_of_ours_and_nothing_else() {
    let mut storage = storage_with_runs();
    storage.set("snake:settings", "snake settings 2\n");
    storage.set("other-app", "kept");
    let mut store = storage.open();
    store.change_settings(|settings| settings.muted = true);
    store.erase();
    assert_eq!((storage.keys(), store.settings()), (vec!["other-app".to_string()], Settings::default()));
}

#[test]
fn replays_are_not_given_up_where_no_write_works() {
    let storage = storage_with_runs();
    storage.fail_writes(true);
    let (before, mut store) = (storage.items(), storage.open());
    play(&mut store, 7, TO_THE_END);
    assert_eq!((storage.items(), troubles(&mut store)), (before, vec![Trouble::NotSaving]));
}

#[test]
fn any_later_save_stores_all_that_was_held() {
    let storage = MemoryStorage::default();
    let (mut store, picture) = (storage.open(), Picture::from_url("data:image/png;base64,AA".into()));
    storage.fail_writes(true);
    play(&mut store, 1, 3);
    assert_eq!(store.set_picture(Subject::Food, picture.as_ref()), Err(NotSaved));
    assert_eq!(store.save_level(LevelId(1), "tick: 90", at(1)), Err(NotSaved));

    storage.fail_writes(false);
    play(&mut storage.open(), 2, TO_THE_END);
    store.change_settings(|settings| settings.muted = true);
    let mut reloaded = storage.open();
    assert_eq!((top_scores(&mut reloaded), replays_in(&storage)), (vec![12, 3], 2));
    assert_eq!((reloaded.picture(Subject::Food), reloaded.levels(at(1)).len()), (picture, 1));
}

#[test]
fn scores_made_after_an_erase_are_not_taken_for_older_ones() {
    let mut store = MemoryStorage::default().open();
    play(&mut store, 1, 3);
    let export = store.export(at(1));
    store.erase();
    play(&mut store, 2, 2);
    store.import_at_once(export.as_bytes(), at(3)).unwrap();
    assert_eq!((store.records().totals().games, store.records().totals().foods), (2, 5));
}
