//! The loop: an action goes through the reducer, then its effects run.

use leptos::prelude::*;

use super::{notices::Notice, state::State, words as w};
use crate::{
    browser::{audio, clock},
    play::{Action, Cue, Effect, Status, reduce},
    store::Attempt,
};

/// Many steps in one tick stop here, so that the frame is never held up.
const STEPPING_BUDGET_MS: u64 = 6;

impl State {
    pub fn dispatch(self, action: Action) {
        let mut effects = Vec::new();
        self.session.update(&mut |session| effects = reduce(session, action, clock::steady_ms()));
        self.perform(&effects);
    }

    /// One tick of the clock, which at high speed is many steps.
    pub fn tick(self) {
        let mut effects = Vec::new();
        self.session.update(&mut |session| {
            let mut start = None;
            for _ in 0..session.steps_per_period() {
                let now = clock::steady_ms();
                effects.extend(reduce(session, Action::Tick, now));
                if session.status != Status::Running || now - *start.get_or_insert(now) >= STEPPING_BUDGET_MS
                {
                    break;
                }
            }
        });
        self.perform(&effects);
    }

    /// Runs once the signal has been released, so an effect may read or replace the session.
    fn perform(self, effects: &[Effect]) {
        for &effect in effects {
            match effect {
                Effect::Play(cue) => self.sound(cue),
                Effect::Save if self.session.read_untracked().status == Status::Running => {
                    self.save_in_play()
                }
                Effect::Save => self.save(),
                Effect::Branch => {
                    self.save();
                    self.attempt.set_value(Attempt::new(
                        clock::random(),
                        &self.session.read_untracked().run,
                        true,
                    ));
                    self.refresh_best();
                    self.save();
                }
                Effect::NewGame => self.restart(),
                Effect::StepLimit => self.notify(Notice::quiet(w::STEP_LIMIT.get())),
            }
        }
    }

    pub fn sound(self, cue: Cue) {
        let settings = self.settings.read_untracked();
        if !settings.muted {
            audio::play(cue, settings.volume);
        }
        if settings.vibrates {
            audio::vibrate(cue);
        }
    }

    fn save_in_play(self) {
        let (session, mut attempt) = (self.session.read_untracked(), self.attempt.write_value());
        if !session.is_watching() {
            self.with_vault(|vault| {
                attempt.save_in_play(vault, &session.run, &session.origin, clock::unix_ms())
            });
        }
    }

    pub fn save(self) {
        let session = self.session.read_untracked();
        if session.is_watching() {
            return;
        }
        let mut attempt = self.attempt.write_value();
        if let Some(records) =
            self.with_vault(|vault| attempt.save(vault, &session.run, &session.origin, clock::unix_ms()))
        {
            self.records.set(records);
        }
    }
}
