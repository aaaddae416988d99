//! What the editor and the forms show follows from the level or the game in hand.

use super::{
    levels::{set, stroke},
    tab::{Tab, setup},
};
use crate::{
    app::{
        editor::{EditorEvent, check::CheckModel},
        games::{Form, FormEvent, GamesEvent, catalogue::Card, choices},
        navigation::{Dialog, Navigate},
    },
    editor::Tool,
    grid::{Cell, Size},
    rules::Key,
    words as w,
};

const PUZZLE: &str = "tick: step/bump: on/goal: exit/par: 3/>A..@/...../...../....*";

fn editing(description: &str) -> Tab {
    let mut tab = Tab::at("#edit");
    tab.bring_in(setup(description));
    tab
}

#[test]
fn a_par_is_dropped_with_any_change_to_the_game_and_the_player_is_told() {
    let changes: [fn(&mut Tab); 4] = [
        |tab| stroke(tab, Tool::Wall, Cell::new(2, 0)),
        |tab| set(tab, Key::Edges, "wrap"),
        |tab| _ = tab.send(EditorEvent::Resize(Size { width: 6, height: 4 })),
        |tab| {
            tab.send(EditorEvent::TypeText(Some(tab.draft.text().replace('*', "."))));
            tab.send(EditorEvent::UseText);
        },
    ];
    for change in changes {
        let mut tab = editing(PUZZLE);
        set(&mut tab, Key::Name, "Mine");
        assert_eq!(tab.draft.editor.setup().par, Some(3));
        change(&mut tab);
        assert_eq!(
            (tab.draft.editor.setup().par, tab.told()),
            (None, vec![w::TARGETS_DROPPED.english().into()])
        );
        tab.send(EditorEvent::Undo);
        assert_eq!((tab.draft.editor.setup().par, tab.told()), (Some(3), vec![]));
    }
}

#[test]
fn a_par_that_check_has_just_found_again_stays() {
    let mut tab = editing("tick: step/goal: exit/par: 3/>A..@/...../...../.....");
    tab.solve(EditorEvent::Check);
    tab.send(EditorEvent::SetTargets(Box::new(CheckModel::of(&tab).as_puzzle.unwrap())));
    assert_eq!((tab.draft.editor.setup().par, tab.draft.editor.setup().bump), (Some(3), true));
}

#[test]
fn the_level_as_text_is_the_level_as_it_is_once_that_has_changed() {
    let mut tab = editing(PUZZLE);
    tab.send(EditorEvent::TypeText(Some("x".into())));
    assert_eq!(tab.draft.text(), "x");
    stroke(&mut tab, Tool::Wall, Cell::new(0, 2));
    assert_eq!(tab.draft.text(), tab.draft.editor.text());
}

#[test]
fn what_a_resize_cuts_off_is_told_and_comes_back() {
    let mut tab = editing(PUZZLE);
    let before = tab.draft.editor.text();
    tab.send(EditorEvent::Resize(Size { width: 4, height: 4 }));
    assert_eq!(tab.told(), [w::CUT_OFF.english()]);
    tab.send(EditorEvent::Resize(Size { width: 5, height: 4 }));
    assert_eq!((tab.draft.editor.text(), tab.told()), (before, vec![]));
}

#[test]
fn a_name_that_is_too_long_is_said_not_to_be_used() {
    let mut tab = editing(PUZZLE);
    tab.show(Dialog::LevelRules);
    tab.send(FormEvent::Type(Form::Level, Key::Name, "n".repeat(61)));
    tab.send(Navigate::Close);
    assert_eq!(tab.told(), ["“Name” is left as it was. A name can have 60 characters at most."]);
}

#[test]
fn an_alert_goes_when_its_cause_does() {
    let mut tab = editing(PUZZLE);
    stroke(&mut tab, Tool::Portal, Cell::new(0, 2));
    tab.send(EditorEvent::Try);
    assert_eq!(tab.told(), ["Portal 1 needs exactly two ends."]);
    stroke(&mut tab, Tool::Portal, Cell::new(2, 2));
    assert!(tab.told().is_empty());
}

#[test]
fn a_puzzle_is_offered_no_speed_and_a_form_names_its_own_fields() {
    let puzzle = setup(PUZZLE);
    assert!(
        choices::offered_for(&puzzle, &setup("mode: classic")).iter().all(|choice| choice.key != Key::Tick)
    );

    let mut tab = editing(">A../..../..../....");
    set(&mut tab, Key::Bump, "on");
    assert!(tab.form_rules(Form::Level).is_ok());
    set(&mut tab, Key::Tick, "200");
    let told = w::in_form(&tab.form_rules(Form::Level).unwrap_err().fault);
    assert_eq!(told.english(), "A puzzle has no clock, so “Time a step” must be “step”.");
}

#[test]
fn custom_follows_the_game_that_was_picked_and_can_start_over() {
    let ways_out = [GamesEvent::Pick(Card::classic()), GamesEvent::ResetCustom];
    for way_out in ways_out {
        let mut tab = Tab::playing(PUZZLE);
        tab.send(FormEvent::Choose(Form::Custom, Key::Dark, "on".into()));
        tab.send(way_out);
        assert_eq!(tab.form_setup(Form::Custom), setup("mode: classic"));
    }
}
