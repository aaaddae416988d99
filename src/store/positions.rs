//! Where each puzzle was left. Each has a key of its own, so tabs on different puzzles never meet.

use super::{
    documents::Store,
    key::{Key, id_from},
    stored::{Rows, Stored, Written},
};
use crate::{formats::document::Writer, rules::daily::Day};

/// Past this many, those that were left longest ago go.
pub(super) const MOST_POSITIONS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub date: u64,
    pub code: String,
    /// Those that have been given since it was last won.
    pub hints: u16,
    /// The player's date at the first move.
    pub began_on: Option<Day>,
}

impl Store {
    /// What was last kept for `puzzle`, which is any text that tells it from the others.
    pub fn position(&mut self, puzzle: &str) -> Option<Position> {
        self.value(&key_of(puzzle))
    }

    pub fn keep_position(&mut self, puzzle: &str, position: Position) {
        let key = key_of(puzzle);
        let date = match self.value::<Option<Position>>(&key) {
            // It must count as the later one, even by a clock that has been put back.
            Some(last) => position.date.max(last.date.saturating_add(1)),
            None => {
                self.drop_positions_beyond(MOST_POSITIONS - 1);
                position.date
            }
        };
        _ = self.replace(&key, Some(Position { date, ..position }));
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
        rows.take_one("run", |mut row| {
            let (date, code) = (row.number()?, row.text()?);
            Some(Position { date, code, hints: row.number().unwrap_or(0), began_on: row.number().map(Day) })
        })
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
        let Some(Position { date, code, hints, began_on }) = self else { return };
        match began_on {
            Some(day) => writer.row("run", &[date, code, hints, &day.0]),
            None if *hints > 0 => writer.row("run", &[date, code, hints]),
            None => writer.row("run", &[date, code]),
        }
    }
}
