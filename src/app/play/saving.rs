//! Saving the run, and the kind of game to open on next time.

use crate::{
    app::{editor::trials, page::Page},
    formats::{Link, Route, play_fragment},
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
        let origin = origin(&session.link());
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
        self.settle_run(&origin(&link));
        self.session.recorder = Recorder::new(self.browser.random(), &self.session.run, true);
        self.save_run();
    }

    /// The home page's game is remembered only once it is played, so a visit that only looks writes nothing.
    pub(super) fn remember_game(&mut self) {
        let Route::Play(rules) = &self.session.route else { return };
        let is_chosen = self.session.is_mid_run() || !self.location.is_home;
        if is_chosen && self.session.identity.day().is_none() {
            let game = play_fragment(&rules.setup().unseeded());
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

fn origin(link: &Link) -> Origin {
    Origin { fragment: link.fragment(), day: link.identity.day() }
}
