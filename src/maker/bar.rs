//! What a puzzle must reach to be kept.

use super::measures::Measures;
use crate::rules::daily::DailyPuzzle;
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub(crate) struct Bar {
    pub par: RangeInclusive<u32>,
    pub traps: u32,
    /// The wanderer must win less often than this.
    pub wanderer: f64,
}

/// The bars of the daily puzzles that have gravity.
pub(crate) const WEEK: [(&str, Bar); 7] = [
    ("monday", Bar { par: 8..=12, traps: 0, wanderer: 0.18 }),
    ("tuesday", Bar { par: 12..=19, traps: 1, wanderer: 0.08 }),
    ("wednesday", Bar { par: 16..=23, traps: 2, wanderer: 0.02 }),
    ("thursday", Bar { par: 19..=27, traps: 3, wanderer: 0.005 }),
    ("friday", Bar { par: 23..=32, traps: 4, wanderer: 0.002 }),
    ("saturday", Bar { par: 28..=40, traps: 5, wanderer: 0.000_5 }),
    ("sunday", Bar { par: 17..=26, traps: 2, wanderer: 0.02 }),
];

impl Bar {
    pub fn of(puzzle: DailyPuzzle) -> Self {
        let (_, bar) = &WEEK[puzzle.weekday()];
        if puzzle.has_gravity() {
            return bar.clone();
        }
        // A move that can't end in a fall takes less thought, and is less often a trap.
        Self { par: *bar.par.start()..=bar.par.end() + 7, traps: bar.traps.min(3), wanderer: bar.wanderer }
    }

    pub fn is_met_by(&self, measures: &Measures) -> bool {
        self.shortfall(measures) == 0.0
    }

    /// How far a level is from it, in units that a search finds about equally hard to gain.
    pub fn shortfall(&self, Measures { depth, yields_to_haste, .. }: &Measures) -> f64 {
        let moves = depth.par.abs_diff(depth.par.clamp(*self.par.start(), *self.par.end()));
        0.4 * f64::from(moves)
            + 0.7 * f64::from(self.traps.saturating_sub(depth.traps))
            + (depth.wanderer / self.wanderer).log10().max(0.0)
            + 1.5 * f64::from(*yields_to_haste)
    }
}
