//! Whatever takes the place of a player's work, the work can be had back.

use super::{
    player::winning_moves,
    tab::{CLASSIC, PHONE, Tab},
};
use crate::{
    app::{games::GamesEvent, navigation::Dialog, page::Offer, puzzle::PuzzleModel, records::RecordsEvent},
    formats::Route,
    grid::Direction::{Right, Up},
    session::{Action, Status},
    store::memory::MemoryStorage,
};

fn go_to(tab: &mut Tab, id: &str) {
    tab.go(Route::Journey(Some(id.into())));
}

/// The first so many moves of the level's best way.
fn begun(id: &str, moves: usize) -> Tab {
    let mut tab = Tab::at("");
    go_to(&mut tab, id);
    winning_moves(id)[..moves].iter().for_each(|&way| tab.step(way));
    tab
}

#[test]
fn each_puzzle_keeps_its_own_position_until_it_is_won() {
    let mut tab = begun("porch", 8);
    go_to(&mut tab, "gatehouse");
    winning_moves("gatehouse")[..3].iter().for_each(|&way| tab.step(way));
    tab.visit(CLASSIC);
    tab.score(4);
    tab.reload();

    for (id, moves) in [("porch", 8), ("gatehouse", 3), ("porch", 8)] {
        go_to(&mut tab, id);
        assert_eq!(tab.steps(), moves);
    }
    tab.finish_level("porch");
    go_to(&mut tab, "porch");
    assert_eq!((tab.steps(), tab.progress.stars("porch")), (0, 3));
}

#[test]
fn a_puzzle_that_is_taken_up_and_won_is_not_offered_as_unfinished() {
    let mut tab = begun("porch", winning_moves("porch").len() - 1);
    go_to(&mut tab, "porch");
    tab.finish_level("porch");
    tab.visit(CLASSIC);
    assert_eq!(tab.left_runs.unfinished, None);
}

#[test]
fn an_idle_tab_does_not_write_over_a_position() {
    let mut idle = begun("porch", 2);
    let mut busy = Tab::on(&idle.storage).visiting("#journey?level=porch");
    winning_moves("porch")[2..6].iter().for_each(|&way| busy.step(way));
    idle.visit(CLASSIC);
    go_to(&mut idle, "porch");
    assert_eq!(idle.steps(), 6);
}

#[test]
fn undo_takes_back_a_restart_even_after_more_moves_and_restarts() {
    let mut tab = begun("summit", 40);
    let before = tab.session.game().to_string();
    ["KeyR", "KeyR"].into_iter().for_each(|key| _ = tab.press(key));
    assert_eq!(PuzzleModel::of(&tab).remark.english(), "Back at the start. Undo brings your moves back.");

    tab.step(winning_moves("summit")[0]);
    tab.press("KeyR");
    let steps = [(); 3].map(|()| {
        tab.press("Backspace");
        tab.steps()
    });
    assert_eq!((steps, tab.session.game().to_string()), ([1, 0, 40], before));
    tab.kill_and_reload();
    tab.finish_level("summit");
}

#[test]
fn redo_follows_the_moves_that_were_undone_until_another_is_made() {
    let mut tab = Tab::playing("tick: step/bump: on/goal: exit/...../>A..@/...../.....");
    [Right, Right].into_iter().for_each(|way| tab.step(way));
    tab.act(Action::Undo(2));
    tab.press("KeyY");
    assert_eq!((tab.steps(), tab.session.can_redo()), (1, true));
    tab.step(Up);
    assert!(!tab.session.can_redo());
}

#[test]
fn a_win_can_be_undone_and_keeps_its_stars() {
    let moves = winning_moves("porch").len();
    let mut tab = begun("porch", moves);
    assert!(tab.result_offers().contains(&Offer::Undo));
    tab.send(Offer::Undo);
    assert_eq!(
        (tab.session.status, tab.steps() as usize, tab.progress.stars("porch")),
        (Status::Running, moves - 1, 3)
    );

    tab.act(Action::Redo);
    assert_eq!(tab.session.earned_stars(), Some(3));
    tab.press("Backspace");
    tab.kill_and_reload();
    assert_eq!(tab.steps() as usize, moves - 1);
}

#[test]
fn practising_the_endgame_leaves_a_way_back_to_the_run() {
    let mut tab = Tab::at(CLASSIC);
    tab.score(6);
    tab.send(GamesEvent::PractiseEndgame);
    tab.play_out();
    assert_eq!(tab.offer(), Some(Offer::BackToRun(6)));
    tab.send(Offer::BackToRun(6));
    assert_eq!((tab.session.score(), tab.session.sets_records()), (6, true));
}

#[test]
fn a_match_goes_on_at_the_bare_address_after_its_tab_was_closed_between_rounds() {
    let mut tab = Tab::playing("brawl: on/goal: 1/rounds: 2/>A*../...../#####/#>B##");
    tab.step(Right);
    let mut later = Tab::on(&tab.storage).visiting("");
    assert_eq!(later.session.identity.tally().unwrap().to_string(), "1");
    later.step(Right);
    assert_eq!(later.headline(), "You take the match");
    assert_eq!(Tab::on(&tab.storage).visiting("").session.identity.tally().unwrap().to_string(), "0");
}

#[test]
fn a_look_at_play_by_steps_leaves_the_players_own_game() {
    let mut tab = Tab::on(&MemoryStorage::default());
    tab.window = PHONE;
    tab.visit("");
    tab.end_with(2);
    tab.send(GamesEvent::PlayBySteps);
    assert_eq!([tab.title(), tab.board()], ["Classic, by steps", "13x19"]);
    tab.reload();
    assert_eq!(([tab.title(), tab.board()], tab.scores().best), (["Classic", "13x19"].map(String::from), 2));
}

#[test]
fn erased_stays_erased_when_back_returns_to_a_win() {
    let mut tab = Tab::at("");
    tab.win_level("porch");
    tab.go(Route::Daily(None));
    tab.show(Dialog::Records);
    tab.send(RecordsEvent::Erase);
    (0..2).for_each(|_| tab.back());
    tab.show(Dialog::Journey);
    assert_eq!((tab.level_id(), tab.storage.open().progress().stars("porch")), (Some("porch"), 0));
}
