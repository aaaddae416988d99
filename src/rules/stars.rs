//! What a win must do for two and three stars.

use super::Setup;

/// A target without `stars` is par and one move in so many, but two moves at least.
const MARGIN_ONE_IN: u32 = 5;

/// What stars are given for: whatever the game's wins are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Merit {
    Moves,
    Seconds,
    Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StarTargets {
    pub merit: Merit,
    pub two: u32,
    pub three: u32,
}

impl StarTargets {
    /// Whether a run with these figures is within `target`, or for a score has reached it.
    pub fn meets(self, target: u32, steps: u32, time_ms: u64, score: u32) -> bool {
        match self.merit {
            Merit::Moves => steps <= target,
            Merit::Seconds => time_ms <= u64::from(target) * 1000,
            Merit::Score => score >= target,
        }
    }

    /// Those of a win: one, and one more for each target met.
    pub fn stars(self, steps: u32, time_ms: u64, score: u32) -> u8 {
        let meets = |target| u8::from(self.meets(target, steps, time_ms, score));
        1 + meets(self.two) + meets(self.three)
    }
}

impl Setup {
    pub fn merit(&self) -> Merit {
        match (self.goal.ranks_by_time(), self.tick) {
            (false, _) => Merit::Score,
            (true, None) => Merit::Moves,
            (true, Some(_)) => Merit::Seconds,
        }
    }

    /// For playing this kind of game afresh. A level with stars keeps its seed, as its targets depend on it.
    pub fn unseeded(&self) -> Self {
        Self { seed: self.seed.filter(|_| self.star_targets().is_some()), ..self.clone() }
    }

    /// Those of `stars`, or else, where moves count, those that follow from `par`.
    pub fn star_targets(&self) -> Option<StarTargets> {
        let merit = self.merit();
        let par = self.par.filter(|_| merit == Merit::Moves).map(u32::from);
        let [one, other] = self.stars.or(par.map(|par| [par + par.div_ceil(MARGIN_ONE_IN).max(2), par]))?;
        let (low, high) = (one.min(other), one.max(other));
        let (two, three) = if merit == Merit::Score { (low, high) } else { (high, low) };
        Some(StarTargets { merit, two, three })
    }
}
