//! Storage that is blocked, full, damaged or from a newer version.

use super::{FakeShelf, Playing, TO_THE_END, play, replays_on, top_scores, troubles};
use crate::store::{Levels, Picture, Settings, Shelf, Subject, Trouble, Vault};

/// Run 1 is the best, and none is unfinished.
fn shelf_with_runs() -> FakeShelf {
    let shelf = FakeShelf::default();
    (1..=6).for_each(|id| play(&mut shelf.open(), id, TO_THE_END));
    shelf
}

#[test]
fn without_storage_the_visit_works_as_usual_with_one_notice() {
    let full = FakeShelf::default();
    full.leave_room_for(0);
    for mut vault in [Vault::new(None), full.open()] {
        play(&mut vault, 1, 3);
        play(&mut vault, 2, 5);
        vault.update(&mut |settings: &mut Settings| settings.muted = true);
        assert_eq!((top_scores(&mut vault), vault.unfinished().unwrap().0.id), (vec![5, 3], 2));
        assert!(vault.load::<Settings>().muted);
        assert_eq!(troubles(&mut vault), [Trouble::NotSaving]);

        let mut elsewhere = FakeShelf::default().open();
        elsewhere.import(vault.export().as_bytes()).unwrap();
        assert_eq!(top_scores(&mut elsewhere), [5, 3]);
    }
}

#[test]
fn when_space_runs_short_old_replays_go_and_the_best_one_last() {
    let shelf = shelf_with_runs();
    shelf.leave_room_for(0);
    let mut vault = shelf.open();
    play(&mut vault, 7, TO_THE_END);
    assert_eq!(troubles(&mut vault), [Trouble::ReplaysDropped]);

    let mut reloaded = shelf.open();
    assert_eq!(top_scores(&mut reloaded).len(), 7);
    assert_eq!([1, 2, 6, 7].map(|id| reloaded.replay(id).is_some()), [true, false, true, true]);
}

#[test]
fn replays_are_not_given_up_for_what_would_not_fit_anyway() {
    let shelf = shelf_with_runs();
    shelf.leave_room_for(0);
    let (before, mut vault) = (shelf.items(), shelf.open());
    let picture = Picture::from_url(format!("data:image/png;base64,{}", "A".repeat(9000)));
    vault.replace(Subject::Head.key(), picture.as_ref());
    assert_eq!((shelf.items(), troubles(&mut vault)), (before, vec![Trouble::NotSaving]));
    assert_eq!(vault.load_from(Subject::Head.key()), picture);
}

#[test]
fn what_did_not_fit_is_saved_once_there_is_room() {
    let shelf = FakeShelf::default();
    shelf.leave_room_for(0);
    let (mut vault, mut playing) = (shelf.open(), Playing::new(1, ""));
    playing.play(2, &mut vault, 1);
    shelf.leave_room_for(9000);
    playing.play(1, &mut vault, 2);
    assert_eq!((top_scores(&mut shelf.open()), replays_on(&shelf)), (vec![3], 1));
}

#[test]
fn damaged_data_is_set_aside_and_never_overwritten() {
    let mut shelf = FakeShelf::default();
    play(&mut shelf.open(), 1, 3);
    shelf.open().update(&mut |levels: &mut Levels| levels.add("tick: 90"));
    let damaged: Vec<_> =
        shelf.items().into_iter().map(|(key, text)| (key, text.replace('\t', " "))).collect();
    damaged.iter().for_each(|(key, text)| assert!(shelf.set(key, text)));

    let mut vault = shelf.open();
    play(&mut vault, 1, 2);
    vault.update(&mut |levels: &mut Levels| levels.add("tick: 80"));
    assert_eq!((troubles(&mut vault), top_scores(&mut shelf.open())), (vec![Trouble::SetAside], vec![2]));
    for (key, text) in damaged {
        let is_kept = |item: &(String, String)| item.0.starts_with("snake:aside:") && item.1 == text;
        assert!(shelf.items().iter().any(is_kept), "{key}");
    }
}

#[test]
fn damaged_data_stays_where_it_is_if_there_is_no_room_to_move_it() {
    let mut shelf = FakeShelf::default();
    shelf.set("snake:records", &"x".repeat(5000));
    shelf.leave_room_for(1000);
    let mut vault = shelf.open();
    play(&mut vault, 1, 2);
    assert_eq!(shelf.get("snake:records"), Some("x".repeat(5000)));
    assert_eq!((troubles(&mut vault), top_scores(&mut vault)), (vec![Trouble::SetAside], vec![2]));
}

#[test]
fn newer_data_is_left_untouched() {
    let mut shelf = FakeShelf::default();
    for kind in ["records", "settings", "unfinished"] {
        shelf.set(&format!("snake:{kind}"), &format!("snake {kind} 2\nunknown"));
    }
    let (before, mut vault) = (shelf.items(), shelf.open());
    play(&mut vault, 1, 2);
    play(&mut vault, 2, TO_THE_END);
    vault.update(&mut |settings: &mut Settings| settings.muted = true);
    assert!(before.iter().all(|item| shelf.items().contains(item)));
    assert_eq!((troubles(&mut vault), top_scores(&mut vault)), (vec![Trouble::NewerData], vec![12, 2]));
}

#[test]
fn erasing_removes_all_of_ours_and_nothing_else() {
    let mut shelf = shelf_with_runs();
    shelf.set("snake:settings", "snake settings 2\n");
    shelf.set("other-app", "kept");
    let mut vault = shelf.open();
    vault.update(&mut |settings: &mut Settings| settings.muted = true);
    vault.erase();
    assert_eq!((shelf.keys(), vault.load()), (vec!["other-app".to_string()], Settings::default()));
}
