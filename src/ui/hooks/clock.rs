use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::{
    browser::clock::steady_ms,
    play::{Action, Metronome, Session},
    ui::context::use_session,
};

/// Many steps in one tick stop here, so that the frame is never held up.
const STEPPING_BUDGET_MS: u64 = 6;

/// Runs the interval that drives `step`, while the session wants one.
pub fn use_clock() {
    let session = use_session();
    // Only a new game or a new period sets the clock anew. If it followed the session, each key would.
    let pace = session.select(|session| session.period_ms().map(|period_ms| (session.id, period_ms)));
    let metronome = StoredValue::new(Metronome::new(1, 0));
    // The period, unless the metronome is making up for a late timer.
    let wait_ms = RwSignal::new(None);

    let tick = move || {
        let start = steady_ms();
        let (beat, paced) = (metronome.write_value().beat(start), pace.get_untracked());
        wait_ms.maybe_update(|wait_ms| wait_ms.replace(beat.wait_ms) != Some(beat.wait_ms));
        for _ in 0..beat.ticks * session.with_untracked(Session::steps_per_period) {
            session.dispatch(Action::Tick);
            let is_same_pace =
                session.with_untracked(Session::period_ms) == paced.map(|(_, period_ms)| period_ms);
            if !is_same_pace || steady_ms() - start >= STEPPING_BUDGET_MS {
                break;
            }
        }
    };

    Effect::new(move || {
        let period_ms = pace.get().map(|(_, period_ms)| period_ms);
        if let Some(period_ms) = period_ms {
            metronome.set_value(Metronome::new(period_ms, steady_ms()));
        }
        wait_ms.set(period_ms);
    });
    // An effect keeps what it returns until it runs again, and an `Interval` stops when it is dropped.
    Effect::new(move |_| wait_ms.get().map(|wait_ms| Interval::new(wait_ms, tick)));
}
