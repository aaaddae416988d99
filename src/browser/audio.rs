//! Short notes made with Web Audio, and the buzzes that go with them.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::{has, window};
use crate::play::Cue;

/// A pentatonic scale in hertz, so that any notes of it go together.
const SCALE: [f32; 8] = [392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5];
const NOTE_GAP_SECONDS: f64 = 0.08;
const NOTE_SECONDS: f64 = 0.22;
const LOUDEST_GAIN: f32 = 0.25;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Call on every gesture: browsers allow sound only after one, and iOS may take it away again.
pub fn wake() {
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            let _ = context.resume();
        }
    });
}

/// `volume` is from 0 to 100.
pub fn play(cue: Cue, volume: u8) {
    let Some(context) = CONTEXT.with(|context| context.get().cloned().flatten()) else { return };
    let notes: &[f32] = match cue {
        // Each food is a note higher, five at a time.
        Cue::Eat(count) => &[SCALE[(count as usize + 4) % 5 + 1]],
        Cue::Bonus => &[SCALE[5], SCALE[7]],
        Cue::Poison => &[233.1, 220.0],
        Cue::Best => &[SCALE[2], SCALE[4], SCALE[5]],
        Cue::Crash => &[196.0, 146.8, 110.0],
        Cue::Win => &SCALE[2..],
        Cue::Beat => &[SCALE[0]],
        Cue::Go => &[SCALE[5]],
    };
    for (index, &pitch) in notes.iter().enumerate() {
        // A note that fails is only a silence.
        let _ = pluck(&context, pitch, index as f64 * NOTE_GAP_SECONDS, f32::from(volume) / 100.0);
    }
}

fn pluck(context: &AudioContext, pitch: f32, delay: f64, loudness: f32) -> Result<(), JsValue> {
    let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
    let start = context.current_time() + delay;
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch);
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
        window().navigator().vibrate_with_duration(if matches!(cue, Cue::Crash | Cue::Win) {
            90
        } else {
            15
        });
    }
}
