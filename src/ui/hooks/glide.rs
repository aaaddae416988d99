use leptos::prelude::*;

use crate::{
    browser::{clock::steady_ms, frames::Frames},
    play::Status,
    shapes::WHOLE,
    ui::context::use_session,
};

/// How far the snakes have glided into their cells, out of [`WHOLE`]. No frame is asked for once they have
/// arrived, and the game never reads this.
pub fn use_glide() -> Signal<u32> {
    let session = use_session();
    let frame_time = RwSignal::new(0);
    let frames = StoredValue::new_local(Frames::new(move |time| _ = frame_time.try_set(time)));

    // The last step, and when it began if it is one to glide through.
    let step = Memo::new(move |last: Option<&(u32, Option<u64>)>| {
        let (steps, is_running) =
            session.with(|session| (session.game().steps(), session.status == Status::Running));
        let began = match last.filter(|_| is_running) {
            Some(&(last, began)) if steps == last => began,
            // Many steps in one tick are too quick to glide through.
            Some(&(last, _)) if steps == last + 1 => Some(steady_ms()),
            _ => None,
        };
        (steps, began)
    });
    let period_ms = session.select(|session| session.period_ms().unwrap_or(session.game().tick_ms()));

    let progress = Memo::new(move |_| {
        let (_, Some(began)) = step.get() else { return WHOLE };
        let elapsed_ms = frame_time.get().saturating_sub(began).min(period_ms.get().into()) as u32;
        if elapsed_ms < period_ms.get() {
            frames.read_value().ask_for_next();
        }
        elapsed_ms * WHOLE / period_ms.get()
    });
    progress.into()
}
