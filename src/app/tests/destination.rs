//! Where an address leads.

use super::tab::{CLASSIC, PHONE, Tab};
use crate::{
    app::navigation::{destination::Destination, saved_run::SavedRun},
    formats::{Link, LinkError},
    store::{Unfinished, memory::MemoryStorage},
};

const LAST_GAME: &str = "#play?mode=rush";

/// The fragment that `fragment` leads to, and whether the run `begun` is resumed there.
fn follow(fragment: &str, begun: Option<&str>) -> Result<(String, bool), LinkError> {
    let mut tab = Tab::at(LAST_GAME);
    let note = begun.map(|origin| Unfinished { origin: origin.into(), ..Unfinished::default() });
    let saved = note.map(|note| SavedRun::from((note, String::new()))).into_iter().collect();
    Ok(match tab.destination(Link::parse(fragment)?, saved)? {
        Destination::Room => ("a room".into(), false),
        Destination::Move | Destination::Home => unreachable!(),
        Destination::NotDownloaded => unreachable!("the tab has them"),
        Destination::Game(plan) => (plan.link.fragment(), plan.saved.is_some()),
        Destination::Editor(_) => ("#edit".into(), false),
    })
}

fn phone_on(storage: &MemoryStorage) -> Tab {
    let mut tab = Tab::on(storage);
    tab.window = PHONE;
    tab.visiting("")
}

#[test]
fn no_fragment_opens_the_unfinished_run_or_else_the_last_kind_of_game() {
    assert_eq!(follow("", Some("#play?mode=dots")), Ok(("#play?mode=dots".into(), true)));
    let trials = ["#edit?try", "#edit?try&level=1", "#race?run=1&level=1"];
    for begun in trials.into_iter().chain(["#edit", "#", "#nonsense"]).map(Some).chain([None]) {
        assert_eq!(follow("", begun), Ok((LAST_GAME.into(), false)), "{begun:?}");
    }
}

#[test]
fn a_link_resumes_only_its_own_run() {
    assert_eq!(follow("#play?MODE=dots", Some("#play?mode=dots")), Ok(("#play?mode=dots".into(), true)));
    assert_eq!(follow("#play?mode=super", Some("#play?mode=dots")), Ok(("#play?mode=super".into(), false)));
}

#[test]
fn the_daily_is_todays_and_a_later_one_is_refused_unless_it_has_begun() {
    let (yesterday, today, later) =
        ("#daily?date=2026-12-25", "#daily?date=2026-12-26", "#daily?date=2026-12-28");
    assert_eq!(follow("#daily", Some(today)), Ok((today.into(), true)));
    assert_eq!(follow("#daily", Some(yesterday)), Ok((today.into(), false)));
    assert_eq!(follow(later, None), Err(LinkError::FutureDate));
    assert_eq!(follow("", Some(later)), Ok((later.into(), true)));
}

#[test]
fn a_trial_of_no_level_leads_to_the_editor() {
    for trial in ["#edit?try", "#edit?try&level=7"] {
        assert_eq!(follow(trial, None), Ok(("#edit".into(), false)));
    }
}

#[test]
fn a_visit_that_only_looks_writes_nothing() {
    let tab = Tab::at("");
    assert_eq!(
        (tab.title().as_str(), tab.board().as_str(), tab.storage.items()),
        ("Classic", "17x15", vec![])
    );
}

#[test]
fn the_home_page_opens_on_the_last_game_without_its_seed() {
    let tab = Tab::at("#play?mode=rush&seed=4");
    assert_eq!(Tab::on(&tab.storage).visiting("").location.fragment, "#play?mode=rush");
}

#[test]
fn an_upright_phone_starts_tall_unless_its_best_is_on_the_wide_board() {
    let phone = phone_on(&MemoryStorage::default());
    assert_eq!([phone.title(), phone.board()], ["Classic", "13x19"]);

    for (score, board) in [(0, "13x19"), (1, "17x15")] {
        let mut wide = Tab::at(CLASSIC);
        wide.end_with(score);
        wide.store.change_settings(|settings| settings.last_game.clear());
        assert_eq!(phone_on(&wide.storage).board(), board);
    }
}
