//! Opens what a link, a card or a button asks for.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{notices::Notice, session_signal::notify_and_forget, state::State, words};
use crate::{
    browser::{clock, focus, page},
    formats::{LinkError, Route, RunCheck, play_fragment},
    game::Run,
    grid::Size,
    play::{Action, Destination, Session, Status},
    rules::{Rules, Setup, daily::Day},
    store::{Attempt, Unfinished, Vault},
};

/// Longer links are cut by too many apps, so such a run is shared as a file.
pub const MAX_LINK_CHARS: usize = 16_000;
/// A run is checked for this long at a time, and then the page gets a turn.
const CHECK_SLICE_MS: u64 = 24;
const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK: u32 = 64;

pub fn today() -> Day {
    Day::at(clock::unix_ms())
}

/// `board: fit`, settled for this window.
pub fn fitted(rules: &Rules) -> Rules {
    let (width, height) = page::window_size();
    rules.fitted(Size::fitting(width, height))
}

/// For when the control that had the focus has gone, or none has had it yet.
pub fn focus_board_if_nothing_is() {
    if focus::focused("body *").is_none() {
        focus::focus("#board");
    }
}

impl State {
    /// Opens what the address says, taking up the unfinished run if it belongs there.
    pub fn follow_address(self) {
        self.dialog.set(None);
        self.clear_alerts();
        match Route::parse(&page::fragment()) {
            Ok(route) => self.open(route, true),
            Err(error) => self.refuse(&error),
        }
    }

    /// Closes any dialog and starts afresh at `route`.
    pub fn go(self, route: Route) {
        self.dialog.set(None);
        self.switch_to(route);
        request_animation_frame(|| focus::focus("#board"));
    }

    /// Starts afresh at `route`, behind whatever dialog is open.
    pub fn switch_to(self, route: Route) {
        self.clear_alerts();
        show_in_address(&route.fragment());
        self.open(route, false);
    }

    pub fn continue_run(self) {
        if let Some((unfinished, _)) = self.with_vault(Vault::unfinished) {
            show_in_address(&unfinished.origin);
            self.open(Route::parse(&unfinished.origin).unwrap_or(Route::Home), true);
        }
    }

    /// Goes to what an address without a fragment opens.
    pub fn resume_at_home(self) {
        self.clear_alerts();
        show_in_address(&Route::Home.fragment());
        self.open(Route::Home, true);
    }

    /// From watching a run to playing its kind of game.
    pub fn leave_replay(self) {
        let setup = Setup { seed: None, pilot: false, ..self.session.read_untracked().rules.setup().clone() };
        self.go(Route::Play(Rules::new(setup).unwrap_or_default()));
    }

    /// A new game of the same kind.
    pub fn restart(self) {
        self.save();
        let session = self.session.read_untracked();
        let ghost = session.ghost().map(|ghost| ghost.run.clone());
        let (origin, rules, tally) = (session.origin.clone(), session.rules.clone(), session.tally);
        drop(session);
        self.begin(origin, rules, ghost, None);
        self.session.update(&mut |session| session.tally = tally);
    }

    /// A board that fits the window follows it until the game begins.
    pub fn refit(self) {
        let session = self.session.read_untracked();
        let is_stale = session.status == Status::Ready
            && fitted(&session.rules).setup().size != session.game().board().size();
        drop(session);
        if is_stale {
            self.restart();
        }
    }

    fn open(self, route: Route, may_resume: bool) {
        self.dispatch(Action::Pause);
        self.save();
        *self.journey.write_value() += 1;
        self.checking.set(None);
        self.is_editing.set(route == Route::Edit);

        let saved = self.with_vault(Vault::unfinished).filter(|_| may_resume);
        let last_game = self.settings.read_untracked().last_game.clone();
        let (route, saved) =
            match Destination::of(route, saved.as_ref().map(|saved| &saved.0), &last_game, today()) {
                Ok(Destination { route, resumes }) => (route, saved.filter(|_| resumes)),
                Err(error) => return self.refuse(&error),
            };
        match route.clone() {
            Route::Home | Route::Daily(None) | Route::Edit => self.open_draft(),
            Route::Play(rules) => {
                let kind = play_fragment(&Setup { seed: None, ..rules.setup().clone() });
                self.remember_game(kind);
                self.begin_or_resume(route, rules, None, saved);
            }
            Route::Daily(Some(day)) => self.begin_or_resume(route, day.rules(), None, saved),
            Route::Try => {
                self.open_draft();
                match Rules::new(self.editor.with_untracked(|editor| editor.setup())) {
                    Ok(rules) => self.begin_or_resume(route, rules, None, saved),
                    Err(_) => self.is_editing.set(true),
                }
            }
            Route::Watch(code) => self.check(
                &code,
                Box::new(move |run| match run {
                    Ok(run) => {
                        self.install(Attempt::new(clock::random(), &run, true), Session::watching(route, run))
                    }
                    Err(error) => self.refuse(&error),
                }),
            ),
            Route::Race(code) => self.check(
                &code,
                Box::new(move |ghost| match ghost {
                    Ok(ghost) => {
                        self.begin_or_resume(route, ghost.game().rules().for_racing(), Some(ghost), saved)
                    }
                    Err(error) if saved.is_some() => self.notify(Notice::alert(words::link_error(&error))),
                    Err(error) => self.refuse(&error),
                }),
            ),
        }
    }

    fn remember_game(self, kind: String) {
        let last = self.settings.read_untracked().last_game.clone();
        // A first visit that only looks writes nothing.
        if last != kind && !(last.is_empty() && kind == play_fragment(&Setup::default())) {
            self.change_settings(&mut |settings| settings.last_game.clone_from(&kind));
        }
    }

    /// Says why a link can't be opened, and leaves a game to play.
    fn refuse(self, error: &LinkError) {
        self.open(Route::Home, true);
        self.notify(Notice::alert(words::link_error(error)));
    }

    fn begin_or_resume(
        self,
        origin: Route,
        rules: Rules,
        ghost: Option<Run>,
        saved: Option<(Unfinished, String)>,
    ) {
        let Some((unfinished, code)) = saved else { return self.begin(origin, rules, ghost, None) };
        self.check(
            &code,
            Box::new(move |run| {
                if let Err(error) = &run {
                    self.notify(Notice::alert(words::link_error(error)));
                }
                let run = run.ok().filter(|run| run.game().outcome().is_none());
                self.begin(origin, rules, ghost, run.map(|run| (unfinished, run)));
            }),
        );
    }

    fn begin(self, origin: Route, rules: Rules, ghost: Option<Run>, saved: Option<(Unfinished, Run)>) {
        let (unfinished, run) = saved.unzip();
        let run =
            run.unwrap_or_else(|| Run::new(&fitted(&rules), rules.seed().unwrap_or_else(clock::random)));
        let mut session = Session::new(origin, rules, run);
        if let Some(ghost) = ghost {
            session = session.racing(ghost);
        }
        let attempt = match unfinished {
            Some(unfinished) => {
                session.is_practice = unfinished.is_practice;
                Attempt::resume(&unfinished, &session.run)
            }
            None => Attempt::new(clock::random(), &session.run, session.is_practice),
        };
        self.install(attempt, session);
    }

    fn install(self, attempt: Attempt, mut session: Session) {
        session.epoch.session = self.session.read_untracked().epoch.session + 1;
        self.session.update(&mut |shown| std::mem::swap(shown, &mut session));
        self.attempt.set_value(attempt);
        self.can_continue.set(self.with_vault(|vault| vault.unfinished().is_some()));
        self.refresh_best();
        // The last game's views would otherwise stay subscribed to the settings.
        notify_and_forget(&self.settings);
        request_animation_frame(focus_board_if_nothing_is);
    }

    /// Replays a run's code and hands over the result: at once, unless the run is long.
    fn check(self, code: &str, then: Checked) {
        match RunCheck::new(code) {
            Ok(check) => self.check_slice(check, self.journey.get_value(), then),
            Err(error) => then(Err(LinkError::Run(error))),
        }
    }

    fn check_slice(self, mut check: RunCheck, journey: u32, then: Checked) {
        if self.journey.get_value() != journey {
            return;
        }
        let deadline = clock::steady_ms() + CHECK_SLICE_MS;
        let result = loop {
            match check.advance(STEPS_BETWEEN_LOOKS_AT_THE_CLOCK) {
                Ok(true) => break Ok(check.run),
                Err(error) => break Err(LinkError::Run(error)),
                Ok(false) if clock::steady_ms() < deadline => {}
                Ok(false) => {
                    self.checking.set(Some(check.percent()));
                    Timeout::new(0, move || self.check_slice(check, journey, then)).forget();
                    return;
                }
            }
        };
        self.checking.set(None);
        then(result);
    }
}

type Checked = Box<dyn FnOnce(Result<Run, LinkError>)>;

fn show_in_address(fragment: &str) {
    let is_too_long = fragment.len() > MAX_LINK_CHARS && !fragment.starts_with("#play");
    page::show_fragment(if is_too_long { "#" } else { fragment });
}
