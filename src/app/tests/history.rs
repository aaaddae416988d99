//! Back always undoes one thing.

use super::tab::{CLASSIC, Tab};
use crate::{
    app::navigation::{Dialog, Navigate, history::History, location::Location},
    formats::{MAX_LINK_CHARS, Route},
    session::Action,
    testing::seeded,
};
use proptest::{collection::vec, prelude::*};

const GAMES: [&str; 4] = [CLASSIC, "#play?mode=dots", "#play?mode=rush", "#daily"];

fn go(tab: &mut Tab, fragment: &str) {
    tab.go(Route::parse(fragment).unwrap());
}

/// Closes all but the first `kept` dialogs.
fn close(tab: &mut Tab, kept: usize) {
    (kept..tab.location.dialogs.len()).for_each(|_| _ = tab.send(Navigate::Back));
}

#[test]
fn each_dialog_is_an_entry_that_back_closes_and_forward_opens() {
    let mut tab = Tab::at(CLASSIC);
    tab.score(1);
    let run = tab.session.id;
    tab.show(Dialog::Menu);
    tab.show(Dialog::Records);
    assert_eq!(tab.browser.urls(), [CLASSIC, "#menu", "#menu"]);
    tab.back();
    assert_eq!(tab.location.dialogs, [Dialog::Menu]);
    tab.forward();
    assert_eq!(tab.location.dialogs, [Dialog::Menu, Dialog::Records]);
    tab.send(Navigate::Close);
    assert_eq!((tab.browser.at.get(), tab.session.id), (0, run));
}

#[test]
fn going_from_a_dialog_leaves_no_dialog_behind() {
    let mut tab = Tab::at("");
    tab.show(Dialog::Menu);
    tab.show(Dialog::Play);
    go(&mut tab, "#play?mode=dots");
    assert_eq!(tab.browser.urls(), ["", "#play?mode=dots"]);
    tab.back();
    assert_eq!((tab.title().as_str(), tab.location.dialogs.len()), ("Classic", 0));
}

#[test]
fn a_link_to_the_menu_has_the_home_page_under_it() {
    let tab = Tab::at("#menu");
    assert_eq!(
        (tab.browser.urls(), &tab.location.dialogs[..]),
        (vec!["".into(), "#menu".into()], &[Dialog::Menu][..])
    );
}

#[test]
fn playing_again_adds_no_entry_and_forgets_the_result() {
    let mut tab = Tab::at(CLASSIC);
    tab.end_with(1);
    assert!(tab.browser.location().unwrap().result.is_some());
    tab.act(Action::Restart);
    assert_eq!((tab.browser.urls(), tab.browser.location().unwrap().result), (vec![CLASSIC.into()], None));
}

#[test]
fn a_refused_push_is_never_gone_back_over_and_is_made_up_for() {
    let mut tab = Tab::at(CLASSIC);
    go(&mut tab, "#play?mode=dots");
    tab.browser.refuses_pushes.set(true);
    tab.show(Dialog::Menu);
    tab.send(Navigate::Close);
    assert_eq!((tab.browser.at.get(), tab.title().as_str()), (1, "Dots"));
    go(&mut tab, "#play?mode=rush");
    tab.browser.refuses_pushes.set(false);
    tab.show(Dialog::Menu);
    assert_eq!(tab.browser.urls(), [CLASSIC, "#play?mode=dots", "#play?mode=rush", "#menu"]);
}

#[test]
fn what_is_wanted_during_a_journey_waits_for_its_end() {
    let mut tab = Tab::at(CLASSIC);
    tab.show(Dialog::Menu);
    tab.page.update(Navigate::Close);
    tab.show(Dialog::Help);
    assert_eq!((tab.browser.urls().len(), tab.browser.location().unwrap().dialogs), (2, vec![Dialog::Help]));
}

#[test]
fn a_reload_keeps_the_dialogs_that_can_be_made_again() {
    let mut tab = Tab::at(CLASSIC);
    tab.end_with(1);
    [Dialog::Menu, Dialog::Records, Dialog::Share].into_iter().for_each(|dialog| tab.show(dialog));
    tab.reload();
    assert_eq!(tab.location.dialogs, [Dialog::Menu, Dialog::Records]);
    assert_eq!((tab.browser.at.get(), tab.steps()), (2, 0));
}

#[test]
fn a_place_comes_back_from_its_state_and_anothers_state_is_no_place() {
    let mut tab = Tab::playing("name: a&b=c #1 窄/goal: 1");
    tab.act(Action::TogglePilot);
    tab.play_out();
    tab.show(Dialog::Share);
    assert!(tab.location.result.is_some());
    assert_eq!(Location::from_state(&tab.location.state()), Some(tab.location.clone()));
    assert_eq!(["", "screen=x&fragment=&home=true", "{}"].map(Location::from_state), [None, None, None]);
}

#[test]
fn the_address_hides_a_levels_id_and_a_run_that_is_too_long() {
    let long_run = format!("#watch?run={}", "A".repeat(MAX_LINK_CHARS));
    assert_eq!(["#edit?level=5", &long_run].map(|fragment| Location::at(fragment, 1).url()), ["#edit", ""]);
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The oracle is a list of entries, each a game and how many dialogs are over it.
    #[test]
    fn the_browser_always_has_the_entries_of_what_the_player_did(moves in vec((0..7, 0..GAMES.len()), 0..30)) {
        let mut tab = Tab::at(CLASSIC);
        let (mut behind, mut ahead) = (vec![(CLASSIC, 0_usize)], Vec::new());
        for (kind, pick) in moves {
            let (game, depth) = *behind.last().unwrap();
            match kind {
                0 | 1 => {
                    // The dialog in front can't be opened again.
                    let dialogs = [Dialog::Menu, Dialog::Help, Dialog::Settings, Dialog::Play];
                    tab.show(dialogs[(pick + usize::from(tab.dialog() == Some(dialogs[pick]))) % dialogs.len()]);
                    behind.push((game, depth + 1));
                    ahead.clear();
                }
                2 => {
                    close(&mut tab, pick);
                    ahead.extend(behind.drain(behind.len() - depth.saturating_sub(pick)..).rev());
                }
                3 => {
                    go(&mut tab, GAMES[pick]);
                    behind.truncate(behind.len() - depth);
                    behind.push((GAMES[pick], 0));
                    ahead.clear();
                }
                4 if behind.len() > 1 => {
                    tab.back();
                    ahead.extend(behind.pop());
                }
                5 if !ahead.is_empty() => {
                    tab.forward();
                    behind.extend(ahead.pop());
                }
                _ => tab.reload(),
            }
            prop_assert_eq!((tab.location.fragment.as_str(), tab.location.dialogs.len()), *behind.last().unwrap());
            prop_assert_eq!((tab.browser.at.get() + 1, tab.browser.urls().len()), (behind.len(), behind.len() + ahead.len()));
            prop_assert_eq!(tab.browser.location(), Some(tab.location.clone()));
        }
    }
}
