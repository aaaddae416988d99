use leptos::{ev, prelude::*};

use super::listen::listen;
use crate::{
    app::{
        history::{History, Place},
        opening::next_game,
    },
    browser::{
        clock,
        history::{self, BrowserHistory},
    },
    formats::Route,
    play::{Action, Command, Session, Status},
    ui::context::{Screen, use_navigation, use_notices, use_session},
};

/// Opens the address, and from then on keeps the page and the browser's history in step.
pub fn use_history() {
    let (navigation, session, notices) = (use_navigation(), use_session(), use_notices());
    let history = StoredValue::new(History::at(history::place().unwrap_or_default()));

    // An entry that was typed or followed becomes one of ours.
    let follow_address = move || {
        let place = Place::at(&history::fragment(), clock::random());
        history.write_value().adopt(&place, &mut BrowserHistory);
        navigation.follow(place);
    };
    untrack(|| match history::place() {
        Some(place) => navigation.follow(place.reloaded()),
        None => follow_address(),
    });

    listen(ev::popstate, move |_| {
        let Some(place) = history::place() else { return follow_address() };
        if !history.write_value().arrive(&place) {
            navigation.place.notify();
        } else if place.screen == navigation.place.read().screen {
            session.dispatch(Action::Pause);
            notices.clear_answers();
            navigation.place.write().dialogs = place.revisited().dialogs;
        } else {
            navigation.follow(place.revisited());
        }
    });
    Effect::new(move || history.write_value().follow(&navigation.place.read(), &mut BrowserHistory));

    let restart = move || {
        session.dispatch(Action::Pause);
        let surroundings = clock::surroundings();
        let is_for_today = navigation.place.read_untracked().fragment == Route::Daily(None).fragment();
        if is_for_today
            && session.with_untracked(|session| session.identity.day()) != Some(surroundings.now.today)
        {
            return navigation.go(Route::Daily(None));
        }
        session.replace(session.with_untracked(|last| next_game(last, &surroundings)));
    };
    session.on_command(move |command| {
        if command == Command::NewGame || command == Command::PlayOn && navigation.stage().is_none() {
            restart();
        }
    });

    // A board that fits the window follows it until the game begins.
    listen(ev::resize, move |_| {
        let is_stale = |session: &Session| {
            let size = clock::surroundings().fitted(&session.rules).setup().size;
            session.status == Status::Ready && size != session.game().board().size()
        };
        if session.with(is_stale) {
            restart();
        }
    });

    // A result is a place, and a tally is a part of the address.
    let stage = Memo::new(move |_| (session.phase().id, session.phase().has_result));
    Effect::new(move || {
        stage.get();
        untrack(|| {
            if navigation.checking.percent().is_none() && navigation.screen() == Screen::Play {
                session.with(|session| navigation.place.write().note(session));
            }
        });
    });
}
