use leptos::prelude::*;

use crate::{
    app::{notices::Notice, saving},
    browser::clock,
    play::{Command, Session},
    ui::context::{use_navigation, use_notices, use_records, use_session, use_settings, use_store},
    words as w,
};

/// Saves the run when the reducer says so, and keeps the best that it has to beat up to date.
pub fn use_saving() {
    let (session, store, records, settings) = (use_session(), use_store(), use_records(), use_settings());
    let (notices, navigation) = (use_notices(), use_navigation());

    session.on_command(move |command| {
        let save = match command {
            Command::Save => saving::save,
            Command::Branch => saving::branch,
            Command::StepLimit => return notices.show(Notice::news(w::STEP_LIMIT)),
            Command::Play(_) | Command::NewGame | Command::PlayOn => return,
        };
        let settled =
            session.update(|session| store.with(|store| save(session, store, &clock::surroundings())));
        if let Some(settled) = settled {
            records.set(settled);
        }
        if session.with_untracked(Session::period_ms).is_none() {
            records.catch_up();
        }
    });

    let run = Memo::new(move |_| (session.phase().id, session.phase().run_id));
    Effect::new(move || {
        run.get();
        records.with(|records| session.update(|session| saving::refresh_best(session, records)));
    });

    // The home page is remembered only once it has been played on, so a visit that only looks writes nothing.
    let progress = Memo::new(move |_| (session.phase().id, session.phase().is_mid_run));
    Effect::new(move || {
        let (_, is_mid_run) = progress.get();
        untrack(|| {
            records.catch_up();
            let is_chosen = is_mid_run || !navigation.place.read().is_home;
            let game = session.with(saving::game_to_remember).filter(|_| is_chosen);
            if let Some(game) = game.filter(|game| settings.with(|settings| settings.last_game != *game)) {
                settings.change(|settings| settings.last_game = game);
            }
        });
    });
}
