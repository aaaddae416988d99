//! Plays a world's tune, a bar ahead.

use super::audio;
use crate::{
    rules::World,
    sound::{Note, Tune},
};
use gloo_timers::callback::Interval;
use std::cell::Cell;
use web_sys::GainNode;

const CHECK_MS: u32 = 400;
const AHEAD_SECONDS: f64 = 0.8;
const FADE_SECONDS: f64 = 0.05;

thread_local! {
    /// A tune goes on from here after a pause or a crash, and is not always heard from its start.
    static NEXT_BAR: Cell<usize> = const { Cell::new(0) };
}

/// It plays until it is dropped.
pub struct Music {
    output: GainNode,
    _timer: Interval,
}

impl Music {
    pub fn start(world: World, volume: u8) -> Option<Self> {
        let (context, tune) = (audio::context()?, Tune::of(world));
        let (output, note) = (context.create_gain().ok()?, audio::buffer(&context, &tune.samples()).ok()?);
        output.connect_with_audio_node(&context.destination()).ok()?;
        let (destination, mut due) = (output.clone(), 0.0_f64);
        let mut play_on = move || {
            let now = context.current_time();
            if audio::is_running(&context) && due < now + AHEAD_SECONDS {
                due = due.max(now);
                for Note { seconds, speed, loudness } in tune.bar(NEXT_BAR.replace(NEXT_BAR.get() + 1)) {
                    _ = audio::start(
                        &context,
                        &note,
                        &destination,
                        (due + seconds, speed, loudness * audio::gain(volume)),
                    );
                }
                due += tune.bar_seconds();
            }
        };
        play_on();
        Some(Self { output, _timer: Interval::new(CHECK_MS, play_on) })
    }
}

impl Drop for Music {
    fn drop(&mut self) {
        _ = self.output.gain().set_target_at_time(0.0, self.output.context().current_time(), FADE_SECONDS);
    }
}
