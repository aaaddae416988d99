//! A few simple voices, mixed into samples.

pub(crate) const SAMPLE_RATE: u32 = 22_050;
/// Any shorter, and a voice starts with a click.
const ATTACK_SAMPLES: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wave {
    /// Round, like a wooden bar.
    Soft,
    /// With an overtone that is out of tune, as a bell's is.
    Bell,
    /// Bright, and held until near its end.
    Horn,
    /// Its pitch is how bright it is.
    Noise,
}

/// A wave; its start and length in milliseconds; the hertz that it slides from and to; and its loudness, of 100.
#[derive(Clone, Copy, Debug)]
pub(super) struct Voice(pub Wave, pub u16, pub u16, pub u16, pub u16, pub u8);

pub(super) fn render(voices: &[Voice]) -> Vec<f32> {
    let mut samples = Vec::new();
    for &Voice(wave, start_ms, length_ms, from, to, loudness) in voices {
        let [start, length] = [start_ms, length_ms].map(|ms| usize::from(ms) * SAMPLE_RATE as usize / 1000);
        samples.resize(samples.len().max(start + length), 0.0);
        let (mut phase, mut noise, mut hiss) = (0.0, 1_u32, 0.0);
        for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
            let left = 1.0 - index as f32 / length as f32;
            let step = (f32::from(to) + (f32::from(from) - f32::from(to)) * left * left) / SAMPLE_RATE as f32;
            phase += step;
            let value = match wave {
                Wave::Soft => (sine(phase) + 0.25 * left * sine(2.0 * phase)) * left * left,
                Wave::Bell => (sine(phase) + 0.4 * left * left * sine(2.76 * phase)) * left * left * left,
                Wave::Horn => {
                    (sine(phase) + 0.5 * sine(2.0 * phase) + 0.3 * sine(3.0 * phase))
                        * 0.6
                        * (3.0 * left).min(1.0)
                }
                Wave::Noise => {
                    noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    hiss += (noise as i32 as f32 / i32::MAX as f32 - hiss) * (4.0 * step).min(1.0);
                    2.0 * hiss * left * left
                }
            };
            *sample += value * (index as f32 / ATTACK_SAMPLES).min(1.0) * f32::from(loudness) / 100.0;
        }
    }
    samples
}

/// Of so many turns. A parabola is near enough for the ear, and needs no library of mathematics.
fn sine(turns: f32) -> f32 {
    let half = 2.0 * (turns - turns.floor()) - 1.0;
    4.0 * half * (1.0 - half.abs())
}
