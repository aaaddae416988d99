//! A level has an id, and every change to it is saved or said not to be.

use super::{
    form,
    tab::{Tab, random, setup},
};
use crate::{
    app::{
        editor::{
            EditorEvent,
            draft::{Draft, Saved, setup_of},
        },
        games::{Form, FormEvent},
        page::Offer,
    },
    editor::{Editor, Tool},
    formats::{LevelId, Link, Route},
    grid::Cell,
    rules::{Key, Mark},
    session::Action,
};

pub fn set(tab: &mut Tab, key: Key, value: &str) {
    tab.send(FormEvent::Choose(Form::Level, key, value.into()));
}

pub fn stroke(tab: &mut Tab, tool: Tool, cell: Cell) {
    tab.send(EditorEvent::Press(tool, cell));
    tab.send(EditorEvent::Release);
}

/// The names of the levels that a new visit would find.
fn stored_names(tab: &Tab) -> Vec<String> {
    let levels = tab.storage.open().levels(tab.now()).into_iter().filter(|level| !level.is_deleted);
    let mut names: Vec<String> = levels.map(|level| setup_of(&level).name).collect();
    names.sort();
    names
}

fn editing(name: &str) -> Tab {
    let mut tab = Tab::at("#edit");
    set(&mut tab, Key::Name, name);
    tab
}

fn new_level(tab: &mut Tab) {
    tab.send(EditorEvent::New);
}

#[test]
fn a_blank_level_is_stored_only_once_it_has_changed() {
    let mut tab = Tab::at("#edit");
    stroke(&mut tab, Tool::Erase, Cell::new(0, 0));
    assert_eq!((tab.draft.saved, stored_names(&tab).len()), (Saved::NothingYet, 0));
    stroke(&mut tab, Tool::Wall, Cell::new(0, 0));
    tab.reload();
    assert_eq!((tab.draft.saved, tab.draft.editor.map().get(Cell::new(0, 0))), (Saved::Yes, Mark::Wall));
}

#[test]
fn renaming_makes_no_copy_and_opening_another_level_makes_none_either() {
    let mut tab = editing("Alpha");
    let first = tab.draft.id;
    set(&mut tab, Key::Name, "Omega");
    new_level(&mut tab);
    set(&mut tab, Key::Name, "Gamma");
    tab.go(Link::to_level(Route::Edit, first));
    assert_eq!(stored_names(&tab), ["Gamma", "Omega"]);
    tab.back();
    assert_eq!(tab.draft.editor.setup().name, "Gamma");
}

#[test]
fn a_name_that_looks_like_a_link_is_text() {
    let mut tab = editing("Wanna #play?");
    tab.reload();
    tab.go(Link::to_level(Route::Try, tab.draft.id));
    assert_eq!((tab.title().as_str(), tab.is_editing()), ("Wanna #play?", false));
}

#[test]
fn a_deleted_level_stays_deleted_until_it_is_restored() {
    let mut tab = editing("Alpha");
    let id = tab.draft.id;
    tab.send(EditorEvent::Delete(id));
    tab.reload();
    set(&mut tab, Key::Name, "Beta");
    assert_eq!(stored_names(&tab), ["Beta"]);
    tab.send(Offer::RestoreLevel(id));
    assert_eq!(stored_names(&tab), ["Alpha", "Beta"]);
}

#[test]
fn with_storage_full_each_save_says_so_and_the_stored_level_stays() {
    let mut tab = editing("Draft");
    tab.storage.leave_room_for(0);
    new_level(&mut tab);
    for name in ["One", "Two"] {
        set(&mut tab, Key::Name, name);
        assert_eq!((tab.draft.saved, stored_names(&tab)), (Saved::No, vec!["Draft".into()]));
    }
    tab.storage.leave_room_for(10_000);
    set(&mut tab, Key::Name, "Three");
    assert_eq!((tab.draft.saved, stored_names(&tab).len()), (Saved::Yes, 2));
}

#[test]
fn changes_from_two_tabs_are_both_kept() {
    let mut first = editing("Shared");
    let mut second = Tab::on(&first.storage).visiting("#edit");
    stroke(&mut second, Tool::Wall, Cell::new(1, 1));
    set(&mut first, Key::Edges, "wrap");
    second.reload();
    let editor = &second.draft.editor;
    assert_eq!((editor.wraps(), editor.map().get(Cell::new(1, 1))), (true, Mark::Wall));
}

#[test]
fn a_level_that_is_brought_in_takes_no_others_place_and_is_added_once() {
    let mut tab = editing("Mine");
    let ids = [(); 2].map(|()| tab.bring_in(setup("name: Theirs/maze: rooms")));
    assert_eq!((ids[0], stored_names(&tab)), (ids[1], vec!["Mine".into(), "Theirs".into()]));
}

#[test]
fn a_level_with_a_later_versions_key_is_never_saved_over() {
    const LATER: &str = "name: Later\ntides: on\n\n>A..\n....\n....\n....\n";
    let mut open_before = editing("Mine");
    let (id, now) = (open_before.draft.id, open_before.now());
    open_before.storage.open().save_level(id, LATER, now).unwrap();
    let mut opened_after = Tab::on(&open_before.storage).visiting("#edit");
    for tab in [&mut open_before, &mut opened_after] {
        stroke(tab, Tool::Wall, Cell::new(0, 0));
        assert_eq!((tab.store.level(id).unwrap().text.as_str(), tab.draft.saved), (LATER, Saved::Yes));
        tab.reload();
        assert_eq!(tab.draft.editor.map().get(Cell::new(0, 0)), Mark::Wall);
    }
    assert_eq!(open_before.draft.editor.setup().name, "Mine");
}

#[test]
fn a_trial_is_not_resumed_on_a_level_that_has_changed() {
    let mut tab = editing("Trial");
    tab.go(Link::to_level(Route::Try, tab.draft.id));
    tab.step_well();
    tab.act(Action::Pause);
    tab.back();
    stroke(&mut tab, Tool::Wall, Cell::new(0, 0));
    tab.forward();
    assert_eq!((tab.steps(), tab.session.game().board().is_open(Cell::new(0, 0))), (0, false));
}
