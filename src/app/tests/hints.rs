//! A level's first hint, and what hints do to a win.

use super::{player::winning_moves, tab::Tab};
use crate::{
    app::{
        page::Offer,
        puzzle::{PuzzleEvent, PuzzleModel},
    },
    formats::Route,
    rules::{Rules, Setup},
    session::Action,
};

const PORCH: &str = "#journey?level=porch";

fn hint(tab: &mut Tab) -> String {
    tab.solve(PuzzleEvent::ToggleHint);
    PuzzleModel::of(tab).remark.english()
}

fn is_unaided(tab: &Tab) -> bool {
    tab.journey().unwrap().is_unaided(tab.level.unwrap())
}

#[test]
fn the_idea_is_the_first_hint_and_a_move_the_second() {
    let mut tab = Tab::at(PORCH);
    assert!(!tab.introduction().english().contains("last"));
    assert_eq!((hint(&mut tab), tab.marks().hint), ("The fruit in the porch must come last.".into(), None));
    assert!(hint(&mut tab).ends_with("17 moves to go."));
    // Asking again for the same position is no more help.
    hint(&mut tab);
    assert_eq!(tab.session.identity.hints, 2);
}

#[test]
fn a_win_with_hints_keeps_its_stars_and_says_so_and_one_without_earns_the_mark() {
    let mut tab = Tab::at(PORCH);
    hint(&mut tab);
    tab.finish_level("porch");
    assert!(tab.report().cause.english().contains("Solved with 1 hint."));
    assert_eq!((tab.progress.stars("porch"), is_unaided(&tab)), (3, false));
    let shared = tab.share();
    assert!(Tab::at(&shared.fragment).introduction().english().contains("Solved with 1 hint."));

    tab.send(Offer::PlayAgain);
    tab.finish_level("porch");
    assert!(!tab.report().cause.english().contains("hint"));
    tab.reload();
    assert!(is_unaided(&tab));
}

#[test]
fn nothing_short_of_a_win_washes_a_hint_away() {
    let washes: [fn(&mut Tab); 6] = [
        |tab| tab.kill_and_reload(),
        |tab| tab.act(Action::Restart),
        |tab| tab.visit("#journey?level=porch&hints=0"),
        |tab| ["#journey?level=detour", PORCH].into_iter().for_each(|link| tab.visit(link)),
        |tab| {
            tab.step(winning_moves("porch")[0]);
            tab.act(Action::Undo(1));
            tab.kill_and_reload();
        },
        |tab| {
            tab.finish_level("porch");
            tab.act(Action::Undo(1));
            tab.kill_and_reload();
        },
    ];
    for (index, wash) in washes.into_iter().enumerate() {
        let mut tab = Tab::at(PORCH);
        hint(&mut tab);
        wash(&mut tab);
        tab.finish_level("porch");
        assert_eq!((tab.session.identity.hints, is_unaided(&tab)), (1, false), "{index}");
    }
}

#[test]
fn a_look_at_a_friends_way_earns_no_mark() {
    let mut friend = Tab::at("");
    friend.win_level("porch");
    let mut tab = Tab::at(&Route::Race(friend.session.code.clone().unwrap()).fragment());
    tab.send(Offer::TheirWay);
    tab.back();
    tab.finish_level("porch");
    assert_eq!((tab.progress.stars("porch"), is_unaided(&tab)), (3, false));
}

#[test]
fn a_link_with_a_levels_old_line_is_still_that_level_but_not_one_with_another_par() {
    let own = Tab::at(PORCH).session.rules.setup().clone();
    let level = |setup| Tab::at(&Route::Play(Rules::new(setup).unwrap()).fragment()).level_id();
    assert_eq!(
        level(Setup { about: "The apple in the porch must come last.".into(), ..own.clone() }),
        Some("porch")
    );
    assert_eq!(level(Setup { par: Some(99), ..own }), None);
}
