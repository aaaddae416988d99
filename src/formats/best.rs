//! A result, as far as it decides a ranking.

use crate::game::{Game, Outcome};
use std::{cmp::Reverse, fmt, num::ParseIntError, str::FromStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Best {
    pub score: u32,
    /// Where wins rank by time, and there has been one.
    pub time_ms: Option<u64>,
}

impl Best {
    pub fn of(game: &Game) -> Self {
        let is_timed_win = game.setup().goal.ranks_by_time() && game.outcome() == Some(Outcome::Won);
        Self { score: game.snakes()[0].score(), time_ms: is_timed_win.then(|| game.elapsed_ms()) }
    }

    /// Greater is better.
    pub fn rank(self) -> (Option<Reverse<u64>>, u32) {
        (self.time_ms.map(Reverse), self.score)
    }
}

impl fmt::Display for Best {
    /// `14`, or `25-61230` with a time.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.score.fmt(f)?;
        self.time_ms.map_or(Ok(()), |time_ms| write!(f, "-{time_ms}"))
    }
}

impl FromStr for Best {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.split_once('-') {
            Some((score, time_ms)) => Self { score: score.parse()?, time_ms: Some(time_ms.parse()?) },
            None => Self { score: text.parse()?, time_ms: None },
        })
    }
}
