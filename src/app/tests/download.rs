//! The second file is late, or missing.

use super::tab::{CLASSIC, Tab};
use crate::{
    app::{
        navigation::{Dialog, Navigate},
        page::{Browser, Command, Offer, Outside, Screen},
        play::screen::PlayModel,
    },
    formats::Route,
    store::memory::MemoryStorage,
};

fn waiting(fragment: &str) -> Tab {
    let mut tab = Tab::on(&MemoryStorage::default());
    tab.holds_download = true;
    tab.visiting(fragment)
}

#[test]
fn the_menu_says_that_it_is_loading_and_escape_goes_back_to_a_game_that_answers() {
    let mut tab = waiting(CLASSIC);
    tab.show(Dialog::Menu);
    assert!(PlayModel::of(&tab).awaits_dialog);
    tab.press("Escape");
    tab.press("ArrowUp");
    assert_eq!((PlayModel::of(&tab).awaits_dialog, tab.steps()), (false, 1));
}

#[test]
fn a_link_that_needs_it_is_kept_and_opens_on_a_retry() {
    for (link, screen) in [("#journey?level=sluice", Screen::Play), ("#edit", Screen::Editor)] {
        let mut tab = waiting(link);
        tab.send(Outside::Downloaded(None));
        assert_eq!((tab.screen, tab.browser.fragment().as_str()), (Screen::Waiting, link));
        tab.send(Navigate::Retry);
        assert!(tab.page.download.is_pending());
        tab.download();
        assert_eq!((tab.screen, tab.browser.fragment().as_str()), (screen, link));
    }
}

#[test]
fn a_menu_that_fails_to_come_offers_a_reload_and_the_run_is_kept() {
    let mut tab = waiting(CLASSIC);
    tab.score(2);
    tab.show(Dialog::Menu);
    tab.send(Outside::Downloaded(None));
    assert_eq!((tab.dialog(), tab.shown_notices()[0].offer), (None, Some(Offer::Reload)));
    assert_eq!(tab.send(Offer::Reload), [Command::Reload]);
    tab.kill_and_reload();
    assert_eq!(tab.session.score(), 2);
}

#[test]
fn a_level_that_is_won_before_it_has_come_still_gives_its_stars() {
    let mut friend = Tab::at("");
    friend.win_level("garden-door");
    for goes_on in [false, true] {
        let mut tab = waiting(&Route::Race(friend.session.code.clone().unwrap()).fragment());
        tab.finish_level("garden-door");
        if goes_on {
            tab.visit(CLASSIC);
        }
        tab.download();
        assert_eq!(tab.storage.open().progress().stars("garden-door"), 3);
    }
}
