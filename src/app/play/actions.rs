//! Passes an action on to the session, and does what follows from it for the rest of the page.

use crate::{
    app::{
        games::catalogue::Card,
        journey::Level,
        navigation::opening::next_game,
        page::{Errand, Event, Notice, Page, RoomErrand, Screen},
    },
    formats::Route,
    rules::daily::DailyPuzzle,
    session::{Action, Phase, Request, Session, reduce},
    words as w,
};

impl Event for Action {
    fn apply(self, page: &mut Page) {
        page.act(self);
    }
}

impl Page {
    pub(crate) fn act(&mut self, action: Action) {
        if self.session.is_in_room() || self.screen == Screen::Lobby {
            return self.ask_room(RoomErrand::Act(action));
        }
        let before = Phase::of(&self.session);
        for request in reduce(&mut self.session, action, self.browser.steady_ms()) {
            match request {
                Request::Sound(cue) => self.sound(cue),
                Request::Save => self.save_run(),
                Request::Branch => self.branch_run(),
                Request::StepLimit => self.notices.show(Notice::news(w::STEP_LIMIT)),
                Request::Reopen => self.record_anew(),
                Request::CannotStart { is_reversal } => {
                    self.notices.show(Notice::done(if is_reversal { w::NO_TURNING_BACK } else { w::BLOCKED }))
                }
                Request::NewGame => return self.restart(),
                Request::PlayOn => return self.play_on(),
            }
        }
        self.follow_game(before);
    }

    /// Starts a new game like the last.
    pub(crate) fn restart(&mut self) {
        self.act(Action::Pause);
        // `#daily` and `#puzzle` go on meaning today, which may be another day by now.
        if let Ok(asked) = Route::parse(&self.location.fragment)
            && asked.dated(self.browser.now().today).is_some_and(|todays| todays != self.session.route)
        {
            return self.go(asked);
        }
        self.begin(next_game(&self.session, &*self.browser));
    }

    /// Puts another game on the page.
    pub(crate) fn begin(&mut self, session: Session) {
        if self.session.has_result() {
            self.notices.clear_answers();
        }
        self.session = session;
        let of_card = || Card::with_medals(self.session.rules.setup())?.medals;
        self.session.targets = self.session.targets.or_else(of_card);
        self.recognise_game();
        self.stop_search();
        self.look_up_best();
        self.read_left_runs();
        self.remember_game();
        self.note_result();
        self.offer_update();
    }

    /// Notes which of the game's own levels is on the page, if any. A copy in the editor is the player's own.
    pub(crate) fn recognise_game(&mut self) {
        let Session { rules, route, identity, .. } = &self.session;
        let library =
            self.download.get().filter(|_| !rules.setup().name.is_empty() && identity.level().is_none());
        let has_come = |puzzle: &DailyPuzzle| {
            matches!(route, Route::Puzzle(_)) || puzzle.day() <= self.browser.now().latest_day()
        };
        self.daily_puzzle = library.and_then(|library| (library.puzzle_of)(rules)).filter(has_come);
        self.challenge =
            self.download.get().zip(identity.day()).map(|(library, day)| (library.challenge)(day));
        self.level = library.and_then(|library| Level::of(rules, library.levels));
    }

    fn follow_game(&mut self, before: Phase) {
        let now = Phase::of(&self.session);
        if now.position() != before.position() {
            // A hint is for one position.
            self.stop_search();
            self.keep_position();
        }
        if now.run_id != before.run_id {
            self.look_up_best();
        }
        if (now.is_mid_run, now.has_result) != (before.is_mid_run, before.has_result) {
            self.remember_game();
            self.offer_update();
        }
        // A player who sets off, or rewinds from a result, has read what the page last told them.
        if now.is_moving && !before.is_moving || before.has_result && !now.has_result {
            self.notices.clear_answers();
        }
        if now.has_result != before.has_result {
            self.note_result();
        }
        if now.has_result && !before.has_result {
            self.ask(Errand::Reward);
        }
    }

    /// Keeps the result in the history, for Back to return to, and a match's tally in the address.
    fn note_result(&mut self) {
        if self.screen == Screen::Play && self.opening.is_none() && !self.session.is_in_room() {
            self.location.note(&self.session);
        }
    }
}
