//! The result of a daily puzzle.

use crate::{
    formats::document::{Row, Writer},
    rules::daily::Day,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solved {
    pub day: Day,
    /// The one that is told to friends. Any later win knew the answer.
    pub first: FirstWin,
    /// The fewest moves of any win.
    pub best: u32,
    /// Whether it counts towards the streak: a win was begun before its day was over.
    pub on_the_day: bool,
}

/// In the order of their dates, and otherwise in any order that every browser agrees on.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FirstWin {
    pub date: u64,
    pub hints: u16,
    pub moves: u32,
    /// The short code of those. One that came from another device has none.
    pub code: String,
}

impl Solved {
    pub(super) fn merge(&mut self, other: Self) {
        self.best = self.best.min(other.best);
        self.on_the_day |= other.on_the_day;
        if other.first < self.first {
            self.first = other.first;
        }
    }

    pub(super) fn read(mut row: Row) -> Option<Self> {
        Some(Self {
            day: Day(row.number()?),
            first: FirstWin {
                date: row.number()?,
                hints: row.number()?,
                moves: row.number()?,
                code: row.text()?,
            },
            best: row.number()?,
            on_the_day: row.flag()?,
        })
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        let FirstWin { date, hints, moves, code } = &self.first;
        writer.row("puzzle", &[&self.day.0, date, hints, moves, code, &self.best, &self.on_the_day]);
    }
}
