//! The interval that drives `step`, and the frames that glide between steps.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::state::State;
use crate::{browser::clock::steady_ms, play::Status, shapes::WHOLE};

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
    let (frame, is_frame_due) = (Trigger::new(), StoredValue::new(false));

    Memo::new(move |_| {
        frame.track();
        let session = state.session.read();
        let (steps, now) = (session.game().steps(), steady_ms());
        let began = match current.get_value() {
            _ if session.status != Status::Running => None,
            (last, began) if steps == last => began,
            // Many steps in one tick are too quick to glide through.
            (last, _) => (steps == last + 1).then_some(now),
        };
        current.set_value((steps, began));

        let period = session.period_ms().unwrap_or(session.game().tick_ms());
        let share =
            |began: u64| ((now - began) * u64::from(WHOLE) / u64::from(period)).min(WHOLE.into()) as u32;
        let progress = began.map_or(WHOLE, share);
        if progress < WHOLE && !std::mem::replace(&mut *is_frame_due.write_value(), true) {
            request_animation_frame(move || {
                is_frame_due.try_set_value(false);
                frame.notify();
            });
        }
        progress
    })
}
