//! A run's code, kept under the id of its entry in the records.

use super::stored::{Rows, Stored, Written};
use crate::formats::document::Writer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Replay {
    pub steps: u32,
    pub code: String,
}

impl Stored for Option<Replay> {
    const KIND: &str = "replay";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        rows.take_one("run", |mut row| Some(Replay { steps: row.number()?, code: row.text()? }))
    }

    /// The longer wins.
    fn merge(&mut self, other: Self) {
        let steps = |replay: &Self| replay.as_ref().map(|replay| replay.steps);
        if steps(&other) > steps(self) {
            *self = other;
        }
    }
}

impl Written for Option<Replay> {
    fn write_rows(&self, writer: &mut Writer) {
        if let Some(replay) = self {
            writer.row("run", &[&replay.steps, &replay.code]);
        }
    }
}
