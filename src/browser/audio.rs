//! Plays the game's samples with Web Audio, and the buzzes that go with them.

use super::{clock, features::has};
use crate::{
    session::Cue,
    sound::{SAMPLE_RATE, effect},
};
use gloo_timers::callback::Timeout;
use leptos::{prelude::window, task::spawn_local};
use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioNode};

const LOUDEST_GAIN: f32 = 0.5;
/// A context that is allowed to start has done so by now.
const START_MS: u32 = 250;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Call on every gesture: browsers allow sound only after one, and iOS may take it away again. To iOS a swipe is
/// none. If the sound was asleep, `on_answer` learns whether it has woken.
pub fn wake(on_answer: impl Fn(bool) + Copy + 'static) {
    let context = CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).clone());
    let Some(context) = context.filter(|context| !is_running(context)) else { return };
    when_resumed(&context, move || on_answer(true));
    Timeout::new(START_MS, move || on_answer(is_running(&context))).forget();
}

/// `volume` is from 0 to 100.
pub fn play(cue: Cue, volume: u8) {
    let Some(context) = context() else { return };
    if is_running(&context) {
        return play_now(&context, cue, volume);
    }
    // Notes given to a suspended context would sound whenever it resumes, however long after.
    let too_late = clock::steady_ms() + u64::from(START_MS);
    when_resumed(&context.clone(), move || {
        if is_running(&context) && clock::steady_ms() < too_late {
            play_now(&context, cue, volume);
        }
    });
}

pub(super) fn context() -> Option<AudioContext> {
    CONTEXT.with(|context| context.get().cloned().flatten())
}

pub(super) fn is_running(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}

fn when_resumed(context: &AudioContext, then: impl FnOnce() + 'static) {
    if let Ok(resumed) = context.resume() {
        spawn_local(async move { _ = JsFuture::from(resumed).await.map(|_| then()) });
    }
}

fn play_now(context: &AudioContext, cue: Cue, volume: u8) {
    // A sound that fails is only a silence.
    _ = buffer(context, &effect(cue))
        .and_then(|buffer| start(context, &buffer, &context.destination(), (0.0, 1.0, gain(volume))));
}

/// The ear hears half the volume at about a quarter of the gain.
pub(super) fn gain(volume: u8) -> f32 {
    let share = f32::from(volume) / 100.0;
    LOUDEST_GAIN * share * share
}

pub(super) fn buffer(context: &AudioContext, samples: &[f32]) -> Result<AudioBuffer, JsValue> {
    let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    Ok(buffer)
}

/// `at` is on the context's clock, where 0 is at once.
pub(super) fn start(
    context: &AudioContext,
    buffer: &AudioBuffer,
    output: &AudioNode,
    (at, speed, gain): (f64, f32, f32),
) -> Result<(), JsValue> {
    let (source, amplifier) = (context.create_buffer_source()?, context.create_gain()?);
    source.set_buffer(Some(buffer));
    source.playback_rate().set_value(speed);
    amplifier.gain().set_value(gain);
    source.connect_with_audio_node(&amplifier)?.connect_with_audio_node(output)?;
    source.start_with_when(at)
}

pub fn can_vibrate() -> bool {
    has(&window().navigator(), "vibrate")
}

pub fn vibrate(cue: Cue) {
    if can_vibrate() {
        let ms = if matches!(cue, Cue::Crash | Cue::Win) { 90 } else { 15 };
        window().navigator().vibrate_with_duration(ms);
    }
}
