//! What a game is, beside its rules.

use crate::rules::{MAX_SNAKES, daily::Day};
use std::{fmt, str::FromStr};
use strum::{Display, EnumString};

/// Goes wherever a game goes: through a replay, a race, a link, the browser's history and storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Identity {
    pub game_type: GameType,
    pub practice: Option<Practice>,
    /// In a race: why the ghost's run was not its player's alone.
    pub ghost: Option<Practice>,
    /// Its maker's Check found no way to win this level.
    pub is_impossible: bool,
    /// How many a puzzle has given.
    pub hints: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GameType {
    /// A preset, a twist or custom rules. Its rules say all that there is to say.
    #[default]
    Free,
    /// One of the player's own levels, being edited or tried.
    Level(LevelId),
    Daily(Day),
    /// A round of a match, and how that stands.
    Match(Tally),
}

/// Why a run is not the player's alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Practice {
    Rewound,
    Autopilot,
    Solver,
}

/// Tells one of the player's levels from another, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LevelId(pub u64);

/// The rounds that each seat has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally(pub [u16; MAX_SNAKES]);

impl Identity {
    pub fn of(game_type: GameType) -> Self {
        Self { game_type, ..Self::default() }
    }

    /// Practice sets no record.
    pub fn is_practice(self) -> bool {
        self.practice.is_some() || self.level().is_some()
    }

    pub fn level(self) -> Option<LevelId> {
        if let GameType::Level(id) = self.game_type { Some(id) } else { None }
    }

    pub fn day(self) -> Option<Day> {
        if let GameType::Daily(day) = self.game_type { Some(day) } else { None }
    }

    pub fn tally(self) -> Option<Tally> {
        if let GameType::Match(tally) = self.game_type { Some(tally) } else { None }
    }
}

impl Tally {
    /// The seat that has won so many `rounds`.
    pub fn winner(self, rounds: u16) -> Option<usize> {
        self.0.iter().position(|&wins| wins >= rounds)
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Tally {
    /// `2-1`, without the noughts of the last seats.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats = self.0.iter().rposition(|&wins| wins > 0).map_or(1, |last| last + 1);
        let wins: Vec<String> = self.0[..seats].iter().map(u16::to_string).collect();
        f.write_str(&wins.join("-"))
    }
}

impl FromStr for Tally {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut tally = Self::default();
        for (wins, number) in tally.0.iter_mut().zip(text.split('-')) {
            *wins = number.parse()?;
        }
        Ok(tally)
    }
}
