//! The two documents that point at a run which can be taken up again.

use super::{
    records::Records,
    stored::{Rows, Stored, Written},
};
use crate::{
    formats::document::{Row, Writer},
    rules::daily::Day,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub id: u64,
    pub date: u64,
    /// The fragment that the run was started from.
    pub origin: String,
    pub is_practice: bool,
    pub score: u32,
    /// The player's date at its first step. Earlier releases did not keep it.
    pub began_on: Option<Day>,
}

/// The run that was played last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Latest {
    pub run: Option<Unfinished>,
}

/// A run that another has only just taken the place of, perhaps by a slip.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Earlier(pub Option<Unfinished>);

impl Latest {
    /// The first release kept an unfinished run's score in the records alone.
    pub fn take_score_from(&mut self, records: &Records) {
        if let Some(run) = self.run.as_mut().filter(|run| run.score == 0 && !run.is_practice) {
            let scores = records.entries().filter(|entry| entry.id == run.id).map(|entry| entry.score);
            run.score = scores.max().unwrap_or(0);
        }
    }
}

impl Unfinished {
    fn read(mut row: Row) -> Option<Self> {
        Some(Self {
            id: row.number()?,
            date: row.number()?,
            origin: row.text()?,
            is_practice: row.flag()?,
            score: row.number().unwrap_or(0),
            began_on: row.number().map(Day),
        })
    }
}

impl Stored for Latest {
    const KIND: &str = "unfinished";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        Self { run: rows.take_one("run", Unfinished::read) }
    }

    /// The later wins.
    fn merge(&mut self, other: Self) {
        let date = |latest: &Self| latest.run.as_ref().map(|run| run.date);
        if date(&other) >= date(self) {
            *self = other;
        }
    }
}

impl Written for Latest {
    fn write_rows(&self, writer: &mut Writer) {
        let Some(Unfinished { id, date, origin, is_practice, score, began_on }) = &self.run else { return };
        match began_on {
            Some(day) => writer.row("run", &[id, date, origin, is_practice, score, &day.0]),
            None => writer.row("run", &[id, date, origin, is_practice, score]),
        }
    }
}

impl Stored for Earlier {
    const KIND: &str = "earlier";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        Self(Latest::from_rows(rows).run)
    }

    /// The better wins, and of equals the later.
    fn merge(&mut self, other: Self) {
        let worth = |earlier: &Self| earlier.0.as_ref().map(|run| (run.score, run.date));
        if worth(&other) >= worth(self) {
            *self = other;
        }
    }
}

impl Written for Earlier {
    fn write_rows(&self, writer: &mut Writer) {
        Latest { run: self.0.clone() }.write_rows(writer);
    }
}
