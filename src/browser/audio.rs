//! Short notes made with Web Audio, and the buzzes that go with them.

use super::{clock, features::has};
use crate::session::Cue;
use gloo_timers::callback::Timeout;
use leptos::{prelude::window, task::spawn_local};
use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

/// A pentatonic scale in hertz, so that any notes of it go together.
const SCALE: [f32; 8] = [392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5];
const NOTE_GAP_SECONDS: f64 = 0.08;
const NOTE_SECONDS: f64 = 0.22;
const LOUDEST_GAIN: f32 = 0.25;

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
    let Some(context) = CONTEXT.with(|context| context.get().cloned().flatten()) else { return };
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

fn is_running(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}

fn when_resumed(context: &AudioContext, then: impl FnOnce() + 'static) {
    if let Ok(resumed) = context.resume() {
        spawn_local(async move { _ = JsFuture::from(resumed).await.map(|_| then()) });
    }
}

fn play_now(context: &AudioContext, cue: Cue, volume: u8) {
    let notes: &[f32] = match cue {
        Cue::Eat(quick_meals) => &[SCALE[(quick_meals as usize).min(SCALE.len() - 1)]],
        Cue::Bonus => &[SCALE[5], SCALE[7]],
        Cue::Poison => &[233.1, 220.0],
        Cue::Best => &[SCALE[2], SCALE[4], SCALE[5]],
        Cue::Medal => &[SCALE[4], SCALE[5], SCALE[7], SCALE[7]],
        Cue::Crash => &[196.0, 146.8, 110.0],
        Cue::Bump => &[116.5],
        Cue::Plunge => &[SCALE[4], SCALE[2], SCALE[0], 261.6, 174.6, 261.6, SCALE[0]],
        Cue::Fall => &[SCALE[1], 329.6, 246.9, 98.0],
        Cue::Undo => &[329.6],
        Cue::Win => &SCALE[2..],
        Cue::Beat => &[SCALE[0]],
        Cue::Go => &[SCALE[5]],
        Cue::Key => &[1318.5, 1760.0],
        Cue::Unlock => &[SCALE[0], SCALE[5]],
        Cue::Push => &[130.8],
        Cue::Unbox => &[261.6, SCALE[0], SCALE[2]],
        Cue::BoxMoved => &[SCALE[2], 261.6, SCALE[2]],
        Cue::Plate => &[293.7],
        Cue::GatesOpen => &[220.0, 293.7, SCALE[1]],
        Cue::GatesShut => &[SCALE[1], 293.7, 220.0],
        Cue::OneWay => &[329.6, SCALE[1]],
        Cue::IceBreak => &[1568.0],
        Cue::Patrol => &[174.6, 174.6],
        Cue::ExitOpen => &[SCALE[0], SCALE[2], SCALE[4], SCALE[7]],
    };
    let has_bite = matches!(cue, Cue::Eat(_) | Cue::Crash | Cue::Unlock | Cue::Push | Cue::IceBreak);
    for (index, &pitch) in notes.iter().enumerate() {
        // A note that fails is only a silence.
        let _ = pluck(context, pitch, index as f64 * NOTE_GAP_SECONDS, f32::from(volume) / 100.0, has_bite);
    }
}

/// A note with a bite falls on to its pitch from far above, which sounds like a crunch.
fn pluck(
    context: &AudioContext,
    pitch: f32,
    delay: f64,
    loudness: f32,
    has_bite: bool,
) -> Result<(), JsValue> {
    let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
    let start = context.current_time() + delay;
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value_at_time(if has_bite { pitch * 5.0 } else { pitch }, start)?;
    tone.frequency().exponential_ramp_to_value_at_time(pitch, start + 0.03)?;
    envelope.gain().set_value_at_time(0.0, start)?;
    envelope.gain().linear_ramp_to_value_at_time(LOUDEST_GAIN * loudness * loudness, start + 0.01)?;
    envelope.gain().exponential_ramp_to_value_at_time(0.0001, start + NOTE_SECONDS)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + NOTE_SECONDS)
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
