//! What all of a player's games add up to.

use crate::formats::document::{Row, Writer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub games: u64,
    pub foods: u64,
    pub time_ms: u64,
    pub longest: u64,
}

impl Totals {
    pub(super) fn plus(self, other: Self) -> Self {
        self.combined(other, u64::saturating_add)
    }

    /// Of two copies of one count. It only grows, so the larger is the later.
    pub(super) fn later(self, copy: Self) -> Self {
        self.combined(copy, u64::max)
    }

    fn combined(self, other: Self, counts: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            games: counts(self.games, other.games),
            foods: counts(self.foods, other.foods),
            time_ms: counts(self.time_ms, other.time_ms),
            longest: self.longest.max(other.longest),
        }
    }

    /// With the id that they go under.
    pub(super) fn read(mut row: Row) -> Option<(u64, Self)> {
        let id = row.number()?;
        let (games, foods, time_ms, longest) = (row.number()?, row.number()?, row.number()?, row.number()?);
        Some((id, Self { games, foods, time_ms, longest }))
    }

    pub(super) fn write(&self, writer: &mut Writer, tag: &str, id: u64) {
        writer.row(tag, &[&id, &self.games, &self.foods, &self.time_ms, &self.longest]);
    }
}
