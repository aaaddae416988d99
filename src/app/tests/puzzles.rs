//! Bumps, undo, hints and the editor's Check.

use super::tab::{Tab, rules, setup};
use crate::{
    app::{
        editor::{EditorEvent, check, check::CheckModel},
        puzzle::search::{Search, code_of, remark},
    },
    formats::advise,
    game::Run,
    grid::{
        Direction,
        Direction::{Down, Left, Right, Up},
    },
    session::{Action, Status},
};

/// The nearer apple lies in a dead end, before the exit.
const PORCH: &str = "goal: exit/>A..*@/..####/..####/*.####";
const PUZZLE: &str = "tick: step/bump: on/par: 12";

fn after(ways: &[Direction]) -> Tab {
    let mut tab = Tab::playing(&format!("{PUZZLE}/{PORCH}"));
    ways.iter().for_each(|&way| tab.act(Action::Steer(0, way)));
    tab
}

fn search(run: &Run) -> Search {
    Search::of_answer(advise(&code_of(run)))
}

fn hint(tab: &Tab) -> String {
    remark(&tab.session, Some(&search(&tab.session.run))).english()
}

#[test]
fn a_deadly_move_is_refused_and_is_no_step() {
    let tab = after(&[Right, Up, Down]);
    assert_eq!((tab.steps(), tab.session.status, tab.session.refusals), (1, Status::Running, 2));
}

#[test]
fn undo_goes_back_to_the_start_and_outlives_a_reload() {
    let mut tab = after(&[Right, Right, Right]);
    tab.act(Action::Undo(2));
    tab.reload();
    assert_eq!(tab.board(), after(&[Right]).board());
    tab.act(Action::Undo(9));
    assert_eq!((tab.board(), tab.session.status), (after(&[]).board(), Status::Ready));
}

#[test]
fn undone_moves_cost_no_stars_and_count_no_food_twice() {
    let mut tab = after(&[Right, Right, Right]);
    tab.act(Action::Undo(3));
    let ways = [Down, Down, Down, Left, Up, Up, Up, Right, Right, Right, Right, Right];
    ways.into_iter().for_each(|way| tab.act(Action::Steer(0, way)));
    assert_eq!(tab.session.earned_stars(), Some(3));
    let totals = tab.store.records().totals();
    assert_eq!((totals.games, totals.foods), (1, 2));
}

#[test]
fn only_a_hint_says_that_a_position_is_lost() {
    assert_eq!(hint(&after(&[])), "Next: Down. 12 moves to go.");
    let lost = after(&[Right, Right]);
    assert!(remark(&lost.session, None).is_empty());
    assert_eq!(hint(&lost), "It can’t be won from here. Undo 2 moves.");
    assert_eq!(
        remark(&after(&[Right, Right, Right]).session, None).english(),
        "No move is left. Undo, or restart."
    );
}

#[test]
fn check_finds_the_par_and_makes_a_puzzle_of_a_level() {
    let answer = search(&check::start(&rules(PORCH)));
    assert_eq!(check::verdict(&answer).english(), "This level can be solved in 12 moves.");
    let solution = check::solution(&rules(PORCH), &answer).unwrap();
    assert_eq!(check::as_puzzle(&setup(PORCH), &solution), Some(setup(&format!("seed: 0/{PUZZLE}/{PORCH}"))));
    assert_eq!(check::with_stars(&setup(PORCH), &solution).unwrap().stars, Some([3, 2]));
}

#[test]
fn check_tells_how_deep_a_level_is() {
    let told = |description: &str| {
        let mut tab = Tab::at("#edit");
        tab.bring_in(setup(description));
        tab.solve(EditorEvent::Check);
        assert_eq!(tab.session.identity.hints, 0);
        CheckModel::of(&tab).depth.english()
    };
    let wanderer = "Someone who moves at random, and only avoids dead ends, wins";
    let (gentle, deep) = (told(PORCH), told(include_str!("../../../assets/levels/mine/padlock.txt")));
    assert!(
        gentle.starts_with(&format!("It is gentle. {wanderer} more often than not. It has no traps")),
        "{gentle}"
    );
    assert!(
        deep.starts_with(&format!("It is deep. {wanderer} about 1 try in 140.")) && deep.ends_with(": 5."),
        "{deep}"
    );
    let open = format!("goal: exit/>>>>>>>>>>A@/{}", ["............"; 11].join("/"));
    assert_eq!(told(&open), "It has too many positions for its depth to be measured.");
    assert_eq!(told("goal: 1/>A*./..../..../...."), "");
}

#[test]
fn check_says_when_there_is_no_way() {
    let answer = search(&check::start(&rules("goal: exit/>A#@/..#./..#./..#.")));
    assert_eq!(check::verdict(&answer).english(), "This level can’t be solved.");
    assert_eq!(Search::of_answer(advise("not a run")), Search::Failed);
}

#[test]
fn a_turn_on_a_one_way_is_refused_and_is_no_step() {
    let mut tab = Tab::playing(&format!("{PUZZLE}/goal: exit/>AE.@/...../...../....."));
    [Right, Down].into_iter().for_each(|way| tab.act(Action::Steer(0, way)));
    assert_eq!((tab.steps(), tab.session.refusals), (1, 1));
}
