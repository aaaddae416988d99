//! The sound of each moment.

use super::synth::{Voice, Wave::*, render};
use crate::session::Cue;

/// A pentatonic scale in hertz, which quick meals climb.
const SCALE: [u16; 8] = [392, 440, 523, 587, 659, 784, 880, 1047];

#[rustfmt::skip]
pub(crate) fn effect(cue: Cue) -> Vec<f32> {
    let meal = if let Cue::Eat(quick_meals) = cue { SCALE[(quick_meals as usize).min(SCALE.len() - 1)] } else { 0 };
    let voices: &[Voice] = match cue {
        // Two snaps of the jaws, and a gulp.
        Cue::Eat(_) => &[Voice(Noise, 0, 45, 4500, 1800, 42), Voice(Noise, 50, 60, 3200, 900, 34), Voice(Soft, 40, 170, meal * 3 / 4, meal, 42)],
        Cue::Bonus => &[Voice(Bell, 0, 250, 1047, 1047, 35), Voice(Bell, 60, 250, 1319, 1319, 35), Voice(Bell, 120, 400, 1568, 1568, 35)],
        Cue::Poison => &[Voice(Horn, 0, 160, 260, 220, 25), Voice(Horn, 150, 260, 233, 147, 25)],
        Cue::Best => &[Voice(Bell, 0, 300, 523, 523, 40), Voice(Bell, 80, 300, 659, 659, 40), Voice(Bell, 160, 500, 784, 784, 40)],
        Cue::Medal => &[Voice(Horn, 0, 110, 784, 784, 28), Voice(Horn, 120, 380, 1047, 1047, 28), Voice(Bell, 120, 600, 1568, 1568, 22)],
        // A thud that a phone's speaker can make too, and then the stars go round.
        Cue::Crash => &[Voice(Soft, 0, 260, 220, 55, 55), Voice(Noise, 0, 140, 1400, 150, 40), Voice(Bell, 220, 220, 988, 880, 12), Voice(Bell, 340, 300, 784, 659, 12)],
        Cue::Bump => &[Voice(Soft, 0, 110, 400, 180, 45), Voice(Noise, 0, 40, 900, 300, 25)],
        Cue::Plunge => &[Voice(Soft, 0, 520, 1100, 200, 35), Voice(Noise, 380, 260, 2200, 300, 30), Voice(Soft, 620, 160, 260, 520, 25)],
        Cue::Fall => &[Voice(Soft, 60, 240, 800, 330, 28), Voice(Soft, 260, 130, 200, 80, 50), Voice(Noise, 260, 60, 900, 200, 25)],
        Cue::Undo => &[Voice(Soft, 0, 110, 520, 330, 32)],
        Cue::Win => &[
            Voice(Horn, 0, 110, 392, 392, 28), Voice(Horn, 130, 110, 523, 523, 28), Voice(Horn, 260, 110, 659, 659, 28),
            Voice(Horn, 390, 200, 784, 784, 28), Voice(Horn, 620, 100, 659, 659, 26), Voice(Horn, 740, 620, 784, 784, 22),
            Voice(Horn, 740, 620, 523, 523, 16), Voice(Soft, 740, 700, 262, 262, 22), Voice(Bell, 740, 800, 2093, 2093, 12),
        ],
        Cue::Beat => &[Voice(Soft, 0, 160, 440, 440, 45)],
        Cue::Go => &[Voice(Horn, 0, 320, 880, 880, 28)],
        Cue::Key => &[Voice(Bell, 0, 160, 2093, 2093, 25), Voice(Bell, 60, 280, 2637, 2637, 25)],
        Cue::Unlock => &[Voice(Noise, 0, 25, 5000, 3000, 35), Voice(Noise, 90, 35, 2500, 1200, 40), Voice(Bell, 90, 260, 784, 784, 28)],
        Cue::Push => &[Voice(Noise, 0, 170, 700, 400, 50), Voice(Soft, 0, 130, 150, 130, 30)],
        Cue::Unbox => &[Voice(Noise, 0, 70, 2600, 700, 40), Voice(Soft, 40, 200, 300, 660, 40)],
        Cue::BoxMoved => &[Voice(Soft, 0, 110, 520, 260, 35), Voice(Soft, 120, 130, 260, 520, 35)],
        Cue::Plate => &[Voice(Noise, 0, 20, 3000, 2000, 30), Voice(Soft, 0, 120, 330, 294, 42)],
        Cue::GatesOpen => &[Voice(Noise, 0, 260, 500, 1500, 30), Voice(Soft, 0, 300, 220, 440, 35)],
        Cue::GatesShut => &[Voice(Soft, 0, 180, 440, 220, 32), Voice(Bell, 150, 200, 196, 196, 40), Voice(Noise, 150, 60, 1800, 400, 25)],
        Cue::OneWay => &[Voice(Noise, 0, 140, 800, 3200, 22), Voice(Soft, 0, 130, 330, 494, 25)],
        Cue::IceBreak => &[Voice(Noise, 0, 60, 5500, 4000, 25), Voice(Bell, 10, 140, 2960, 2800, 18), Voice(Bell, 60, 140, 2349, 2200, 14)],
        Cue::Patrol => &[Voice(Noise, 0, 50, 1500, 2400, 30), Voice(Noise, 100, 50, 1500, 2400, 30), Voice(Soft, 0, 160, 196, 175, 25)],
        Cue::ExitOpen => &[Voice(Soft, 0, 200, 392, 392, 35), Voice(Soft, 90, 200, 523, 523, 35), Voice(Bell, 180, 500, 1047, 1047, 35)],
    };
    render(voices)
}
