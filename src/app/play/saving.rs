//! Saving the run, and the kind of game to open on next time.

use crate::{
    app::{editor::trials, page::Page},
    formats::{Identity, Link, Route},
    rules::Rules,
    session::{Session, Status},
    store::{Origin, Recorder, record_kind},
};

impl Page {
    /// While the snake moves only the cheap part is done. Otherwise the records are brought up to date too.
    pub(super) fn save_run(&mut self) {
        let Self { session, store, browser, .. } = self;
        if session.is_watching() {
            return;
        }
        let origin = origin(&session.link(), session);
        if session.status == Status::Running {
            return session.recorder.save_in_play(store, &session.run, &origin, browser.now());
        }
        trials::note(session, store);
        self.settle_run(&origin);
        self.read_left_runs();
    }

    /// Closes the record of a run that has become practice, and saves the practice apart from it.
    pub(super) fn branch_run(&mut self) {
        // Up to here the run was the player's own.
        let mut link = self.session.link();
        link.identity.practice = None;
        self.settle_run(&origin(&link, &self.session));
        self.record_anew();
        self.save_run();
    }

    /// From here on the run is saved under a new id.
    pub(super) fn record_anew(&mut self) {
        let session = &mut self.session;
        session.recorder = Recorder::new(self.browser.random(), &session.run, session.identity.is_practice());
    }

    /// The home page's game is remembered only once it is played, so a visit that only looks writes nothing.
    pub(super) fn remember_game(&mut self) {
        let Route::Play(rules) = &self.session.route else { return };
        let is_chosen = self.session.status != Status::Ready || !self.location.is_home;
        if is_chosen && self.session.identity.day().is_none() && self.daily_puzzle.is_none() {
            // With its tally, so that a match goes on after the tab has been closed.
            let route = Route::Play(Rules::new(rules.setup().unseeded()).unwrap_or_default());
            let game = Link::new(route, Identity::of(self.session.identity.game_type)).fragment();
            if game != self.settings.last_game {
                self.change_settings(|settings| settings.last_game = game);
            }
        }
    }

    fn settle_run(&mut self, origin: &Origin) {
        let Self { session, store, browser, .. } = self;
        if let Some(records) = session.recorder.save(store, &session.run, origin, browser.now()) {
            self.records = records;
            self.look_up_best();
        }
    }
}

/// The key of the table that the session's runs go in.
pub(crate) fn kind(session: &Session) -> String {
    record_kind(session.game().rules(), session.identity.day())
}

fn origin(link: &Link, session: &Session) -> Origin {
    let tries = session.tries.map_or(0, |tries| tries.count);
    Origin { fragment: link.fragment(), day: link.identity.day(), tries }
}
