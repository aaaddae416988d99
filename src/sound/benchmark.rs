//! Writes every sound to `target/sounds`, to be listened to, and prints how loud each is: `scripts/bench sounds`.

use super::{Note, SAMPLE_RATE, Tune, effect};
use crate::{rules::World, session::Cue};
use strum::{IntoEnumIterator, VariantArray};

/// The stretch over which the ear judges loudness.
const WINDOW: usize = SAMPLE_RATE as usize / 10;

pub(crate) fn print_table() {
    std::fs::create_dir_all("target/sounds").expect("target can be written");
    println!("| Sound | Seconds | Peak | Loudest tenth of a second, dB |");
    let effects = Cue::iter().map(|cue| (format!("{cue:?}"), effect(cue)));
    for (name, samples) in
        effects.chain(World::VARIANTS.iter().map(|&world| (world.to_string(), tune(world, 24))))
    {
        let seconds = samples.len() as f32 / SAMPLE_RATE as f32;
        println!("| {name} | {seconds:.2} | {:.2} | {:.0} |", peak(&samples), decibels(&samples));
        // The Sun audio format: six numbers, and then the samples as they are.
        let header = [u32::from_be_bytes(*b".snd"), 24, 4 * samples.len() as u32, 6, SAMPLE_RATE, 1];
        let words = header.into_iter().chain(samples.iter().map(|sample| sample.to_bits()));
        std::fs::write(format!("target/sounds/{name}.au"), Vec::from_iter(words.flat_map(u32::to_be_bytes)))
            .expect("target can be written");
    }
}

/// As the browser would play so many `bars`.
fn tune(world: World, bars: usize) -> Vec<f32> {
    let (tune, rate) = (Tune::of(world), f64::from(SAMPLE_RATE));
    let (note, mut mix) =
        (tune.samples(), vec![0.0; ((bars + 2) as f64 * tune.bar_seconds() * rate) as usize]);
    for bar in 0..bars {
        for Note { seconds, speed, loudness } in tune.bar(bar) {
            let start = ((bar as f64 * tune.bar_seconds() + seconds) * rate) as usize;
            let played = (0..).map_while(|index| note.get((index as f32 * speed) as usize));
            mix[start..].iter_mut().zip(played).for_each(|(sum, sample)| *sum += sample * loudness);
        }
    }
    mix
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decibels(samples: &[f32]) -> f32 {
    let power = |window: &[f32]| window.iter().map(|sample| sample * sample).sum::<f32>() / WINDOW as f32;
    10.0 * samples.chunks(WINDOW).map(power).fold(0.0, f32::max).log10()
}

#[test]
fn no_effect_clips_clicks_or_is_far_louder_than_another() {
    for cue in Cue::iter() {
        let samples = effect(cue);
        let ends = [samples[0], samples[samples.len() - 1]];
        assert!(peak(&samples) < 1.0 && peak(&ends) < 0.01, "{cue:?}: {}", peak(&samples));
        assert!((-22.0..-8.0).contains(&decibels(&samples)), "{cue:?}: {}", decibels(&samples));
    }
}

#[test]
fn each_world_has_its_own_tune_which_is_quieter_than_a_meal() {
    let tunes = World::VARIANTS.iter().map(|&world| tune(world, 8)).collect::<Vec<_>>();
    for (place, tune) in tunes.iter().enumerate() {
        assert!(
            (-30.0..decibels(&effect(Cue::Eat(1))) - 3.0).contains(&decibels(tune)),
            "{place}: {}",
            decibels(tune)
        );
        assert!(!tunes[..place].contains(tune));
    }
}
