//! The interval that drives `step`, and the frames that glide between steps.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::state::State;
use crate::{
    browser::{clock::steady_ms, frames::Frames},
    play::Status,
    shapes::WHOLE,
};

/// Runs the clock while the session wants one.
pub fn drive(state: State) {
    // The effect tracks the period alone. If it tracked the session, each key would restart the clock.
    let period = Memo::new(move |_| state.session.glance().period_ms().unwrap_or(0));
    let interval = StoredValue::new_local(None);
    Effect::new(move || {
        let period = period.get();
        interval.set_value((period > 0).then(|| Interval::new(period, move || state.tick())));
    });
}

/// How far the snakes have glided into their cells, out of [`WHOLE`]. No frame is asked for once
/// they have arrived.
pub fn glide(state: State) -> Memo<u32> {
    // The step being glided through, and when it began.
    let current = StoredValue::new((state.session.read_untracked().game().steps(), None));
    let frame_time = RwSignal::new(0_u64);
    let frames = StoredValue::new_local(Frames::new(move |time| _ = frame_time.try_set(time)));

    Memo::new(move |_| {
        let session = state.session.read();
        let (steps, now) = (session.game().steps(), frame_time.get());
        let began = match current.get_value() {
            _ if session.status != Status::Running => None,
            (last, began) if steps == last => began,
            // Many steps in one tick are too quick to glide through.
            (last, _) => (steps == last + 1).then(steady_ms),
        };
        current.set_value((steps, began));

        let period = session.period_ms().unwrap_or(session.game().tick_ms());
        let share = |began: u64| {
            (now.saturating_sub(began) * u64::from(WHOLE) / u64::from(period)).min(WHOLE.into()) as u32
        };
        let progress = began.map_or(WHOLE, share);
        if progress < WHOLE {
            frames.read_value().ask_for_next();
        }
        progress
    })
}
