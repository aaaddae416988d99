//! A quiet tune for each world. It is one note's samples, played faster or slower, so a bar costs nothing to make.

use super::synth::{Voice, Wave, render};
use crate::rules::World;

const BEATS_IN_A_BAR: usize = 8;
const MAJOR: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];
const MINOR: [u8; 7] = [0, 2, 3, 5, 7, 8, 10];
const DORIAN: [u8; 7] = [0, 2, 3, 5, 7, 9, 10];
const LYDIAN: [u8; 7] = [0, 2, 4, 6, 7, 9, 11];
const MIXOLYDIAN: [u8; 7] = [0, 2, 4, 5, 7, 9, 10];
const PHRYGIAN: [u8; 7] = [0, 1, 3, 5, 7, 8, 10];

pub(crate) struct Tune {
    wave: Wave,
    /// Of the first step of its scale.
    hertz: u16,
    scale: [u8; 7],
    beat_ms: u16,
    /// Bars of eight beats. A digit is a step of the scale from 1, and a dot is a rest.
    melody: &'static str,
    /// A step for each bar, two octaves down.
    bass: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    /// Since the bar began.
    pub seconds: f64,
    /// How much faster than they were made to play the samples.
    pub speed: f32,
    pub loudness: f32,
}

impl Tune {
    #[rustfmt::skip]
    pub fn of(world: World) -> Self {
        let (wave, hertz, scale, beat_ms, melody, bass) = match world {
            World::Meadow => (Wave::Soft, 523, MAJOR, 300, "1.3.5.3. 6.5.3... 4.6.8.6. 5...2... 1.3.5.8. 6.8.5.3. 4.3.2.5. 1.......", "16451651"),
            World::Castle => (Wave::Soft, 440, DORIAN, 280, "1..15.5. 6.54.3.. 4..43.2. 1.2.5... 8..87.5. 6.7.5.3. 4.32.1.2 1.......", "14751471"),
            World::Harbour => (Wave::Soft, 392, MIXOLYDIAN, 250, "5.58.5.3 4.46.4.. 3.35.3.1 2..5.... 5.58.9.8 7.67.4.. 5.43.2.3 1..1....", "14151751"),
            World::Glacier => (Wave::Bell, 784, LYDIAN, 420, "5...8... 7..5.... 4...6... 5....... 3...5..8 9...7... 6..4..2. 3.......", "15216521"),
            World::Forest => (Wave::Soft, 330, MINOR, 340, "5.8.7.5. ..3.4... 5.3.1... ..2.3... 6.8.6.5. ..4.5.7. 5.4.3.2. 1.......", "14176451"),
            World::Cosmos => (Wave::Bell, 587, MAJOR, 380, "1.5.9... ....8.7. 3.6.9... ....5... 4.8.9... ..7.5... 2.5.7... 8.......", "11664551"),
            World::Canyon => (Wave::Soft, 440, MINOR, 320, "1.5..... 4.5.3... 1.5...7. 5....... 8..7.5.. 4..5.3.. 1..3.4.3 1.......", "13176471"),
            World::Mine => (Wave::Bell, 392, DORIAN, 300, "1.1...3. 1...4.3. 1.1...5. 4...3... 5.5...7. 5...4.3. 4.3.1... ..1.....", "14145471"),
            World::Volcano => (Wave::Soft, 330, PHRYGIAN, 270, "1.2.1.5. 4.3.2... 1.2.3.6. 5....... 8.7.6.5. 6.5.4.3. 2.3.2... 1.......", "12156421"),
        };
        Self { wave, hertz, scale, beat_ms, melody, bass }
    }

    pub fn samples(&self) -> Vec<f32> {
        render(&[Voice(self.wave, 0, 900, self.hertz, self.hertz, 70)])
    }

    pub fn bar_seconds(&self) -> f64 {
        f64::from(self.beat_ms) * BEATS_IN_A_BAR as f64 / 1000.0
    }

    /// Every third time round the melody rests, and leaves broken chords, so that it wears less.
    pub fn bar(&self, number: usize) -> Vec<Note> {
        let (round, place) = (number / self.bass.len(), number % self.bass.len());
        let root = usize::from(self.bass.as_bytes()[place] - b'1');
        let note = |beat: usize, step: usize, octaves: f32, loudness: f32| Note {
            seconds: f64::from(self.beat_ms) * beat as f64 / 1000.0,
            speed: 2_f32.powf(f32::from(self.scale[step % 7]) / 12.0 + (step / 7) as f32 + octaves),
            loudness,
        };
        let mut notes = vec![note(0, root, -2.0, 0.16), note(4, root + 4, -2.0, 0.1)];
        if round % 3 == 2 {
            notes.extend([(2, 0), (3, 2), (6, 4)].map(|(beat, up)| note(beat, root + up, -1.0, 0.13)));
        } else {
            let beats = self.melody.split(' ').nth(place).unwrap_or_default().bytes().enumerate();
            notes.extend(
                beats
                    .filter(|&(_, sign)| sign != b'.')
                    .map(|(beat, sign)| note(beat, usize::from(sign - b'1'), 0.0, 0.2)),
            );
        }
        notes
    }
}
