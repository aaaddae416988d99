//! The two documents that point at a run which can be taken up again.

use super::stored::{Rows, Stored, Written};
use crate::formats::document::{Row, Writer};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub id: u64,
    pub date: u64,
    /// The fragment that the run was started from.
    pub origin: String,
    pub is_practice: bool,
    pub score: u32,
}

/// The run that was played last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Latest {
    pub run: Option<Unfinished>,
    /// The first release wrote it, so the score is in the records alone.
    pub lacks_score: bool,
}

/// A run that another has only just taken the place of, perhaps by a slip.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Earlier(pub Option<Unfinished>);

impl Latest {
    pub fn of(run: Option<Unfinished>) -> Self {
        Self { run, lacks_score: false }
    }

    fn read(mut row: Row) -> Option<Self> {
        let (id, date, origin, is_practice) = (row.number()?, row.number()?, row.text()?, row.flag()?);
        let score = row.number();
        let run = Unfinished { id, date, origin, is_practice, score: score.unwrap_or(0) };
        Some(Self { run: Some(run), lacks_score: score.is_none() })
    }
}

impl Stored for Latest {
    const KIND: &str = "unfinished";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        rows.take_one("run", Self::read).unwrap_or_default()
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
        let Some(Unfinished { id, date, origin, is_practice, score }) = &self.run else { return };
        if self.lacks_score {
            writer.row("run", &[id, date, origin, is_practice]);
        } else {
            writer.row("run", &[id, date, origin, is_practice, score]);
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
        Latest::of(self.0.clone()).write_rows(writer);
    }
}
