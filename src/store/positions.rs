//! Where each puzzle was left. Each has a key of its own, so tabs on different puzzles never meet.

use super::{
    documents::Store,
    key::{Key, id_from},
    now::Now,
    stored::{Rows, Stored, Written},
};
use crate::formats::document::Writer;

/// Past this many, those that were left longest ago go.
pub(super) const MOST_POSITIONS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    date: u64,
    code: String,
}

impl Store {
    /// The code that was last kept for `puzzle`, which is any text that tells it from the others.
    pub fn position(&mut self, puzzle: &str) -> Option<String> {
        Some(self.value::<Option<Position>>(&key_of(puzzle))?.code)
    }

    pub fn keep_position(&mut self, puzzle: &str, code: &str, now: Now) {
        let key = key_of(puzzle);
        let date = match self.value::<Option<Position>>(&key) {
            // It must count as the later one, even by a clock that has been put back.
            Some(last) => now.unix_ms.max(last.date.saturating_add(1)),
            None => {
                self.drop_positions_beyond(MOST_POSITIONS - 1);
                now.unix_ms
            }
        };
        _ = self.replace(&key, Some(Position { date, code: code.into() }));
        self.retry_held();
    }

    pub fn forget_position(&mut self, puzzle: &str) {
        _ = self.replace(&key_of(puzzle), None::<Position>);
    }

    /// Keeps the `most` latest.
    pub(super) fn drop_positions_beyond(&mut self, most: usize) {
        let mut keys = self.keys();
        keys.retain(|key| matches!(key, Key::Position(_)));
        if keys.len() <= most {
            return;
        }
        let dated = |key| Some((self.value::<Option<Position>>(&key)?.date, key));
        let mut positions: Vec<(u64, Key)> = keys.into_iter().filter_map(dated).collect();
        positions.sort_unstable();
        positions.iter().rev().skip(most).for_each(|(_, key)| self.remove(key));
    }
}

fn key_of(puzzle: &str) -> Key {
    Key::Position(id_from(puzzle))
}

impl Stored for Option<Position> {
    const KIND: &str = "position";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        rows.take_one("run", |mut row| Some(Position { date: row.number()?, code: row.text()? }))
    }

    /// The later wins.
    fn merge(&mut self, other: Self) {
        let date = |position: &Self| position.as_ref().map(|position| position.date);
        if date(&other) > date(self) {
            *self = other;
        }
    }
}

impl Written for Option<Position> {
    fn write_rows(&self, writer: &mut Writer) {
        if let Some(position) = self {
            writer.row("run", &[&position.date, &position.code]);
        }
    }
}
