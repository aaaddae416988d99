//! The search: change a level a little, and keep the change if it is deeper or tidier, or nearly as good.

use super::{
    bar::Bar,
    changes::Changes,
    clutter::clutter,
    finish::finished,
    measures::{Measures, idle_pieces, with_map},
};
use crate::{
    game::{Chance, Stream},
    rules::{Map, Setup},
};

/// A level with more is too loose to be worth a look, and slow to measure.
const MOST_POSITIONS: usize = 4_000;
const CHANGES: usize = 2_500;
/// How much worse a change may be at the start, and still be kept. It falls to nothing.
const SLACK: f64 = 0.6;
/// A search that is still below this after a third of its changes seldom comes good.
const HOPELESS: f64 = -4.0;
const IDLE_PIECE: f64 = 1.0;
/// What each position costs, as a puzzle should be small enough to think through.
const POSITION: f64 = 0.000_4;
/// What depth beyond the bar can add to a score.
const MOST_FOR_DEPTH: f64 = 0.3;
/// Random maps that are tried, for one that can be won.
const SCATTERINGS: usize = 20_000;

/// A new level with the keys, size and pieces of `sketch`.
pub(super) fn search(sketch: &Setup, bar: &Bar, seed: u64) -> Option<Setup> {
    let (mut changes, map) = (changes(sketch, seed), sketch.map.as_ref()?);
    let mut starts = (0..SCATTERINGS).map(|_| with_map(sketch, changes.scattered(map)));
    let start = starts.find(|level| Measures::of(level, MOST_POSITIONS / 5).is_some())?;
    deepen(&start, bar, seed)
}

/// The best level that meets the bar among those that small changes lead to, if any does.
pub(super) fn deepen(level: &Setup, bar: &Bar, seed: u64) -> Option<Setup> {
    let mut changes = changes(level, !seed);
    let (mut map, mut score, mut best) = (level.map.clone()?, f64::MIN, None::<(f64, Map)>);
    for tried in 0..CHANGES {
        if tried == CHANGES / 3 && best.is_none() && score < HOPELESS {
            return None;
        }
        let changed = if tried == 0 { map.clone() } else { changes.changed(&map) };
        let slack = SLACK * (1.0 - tried as f64 / CHANGES as f64) * changes.chance.below(100) as f64 / 100.0;
        let Some(verdict) = judge(level, &changed, bar, score - slack) else { continue };
        (map, score) = (changed, verdict.score);
        if verdict.is_keeper && best.as_ref().is_none_or(|(best, _)| score > *best) {
            best = Some((score, map.clone()));
        }
    }
    Some(finished(&with_map(level, best?.1), bar))
}

fn changes(level: &Setup, seed: u64) -> Changes {
    Changes { chance: Chance::new(seed, Stream::Maze, 0), has_gravity: level.gravity }
}

struct Verdict {
    score: f64,
    is_keeper: bool,
}

/// `None` for a map that scores under `least`. The dearer measures are taken last.
fn judge(level: &Setup, map: &Map, bar: &Bar, least: f64) -> Option<Verdict> {
    let (level, clutter) = (with_map(level, map.clone()), clutter(map, level.gravity));
    let affordable = ((MOST_FOR_DEPTH - clutter - least) / POSITION) as usize;
    let measures = Measures::of(&level, affordable.min(MOST_POSITIONS))?;
    let beyond = MOST_FOR_DEPTH * (bar.wanderer / measures.depth.wanderer).log10().clamp(0.0, 1.0);
    let mut score = beyond - 1.5 * bar.shortfall(&measures) - clutter - POSITION * measures.positions as f64;
    let (mut idle, mut is_keeper) =
        (idle_pieces(&level, measures.depth.par, 2 * MOST_POSITIONS), bar.is_met_by(&measures));
    while score >= least {
        if idle.next().is_none() {
            return Some(Verdict { score, is_keeper });
        }
        (score, is_keeper) = (score - IDLE_PIECE, false);
    }
    None
}
