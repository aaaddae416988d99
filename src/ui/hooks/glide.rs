use crate::{app::board::glide::Glide, browser::frames::Frames, shapes::WHOLE};
use leptos::prelude::*;

/// How far the snakes have glided into their cells, out of [`WHOLE`]. No frame is asked for once they have arrived.
pub fn use_glide(glide: Signal<Option<Glide>>) -> Signal<u32> {
    let (frame_time, set_frame_time) = signal(0);
    let frames = Frames::new(move |time| _ = set_frame_time.try_set(time));
    let progress = move || glide.get().map_or(WHOLE, |glide| glide.progress(frame_time.get()));
    Effect::new(move |_| (progress() < WHOLE).then(|| frames.ask_for_next()));
    Signal::derive(progress)
}
