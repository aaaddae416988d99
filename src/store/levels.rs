use super::Stored;
use crate::formats::document::{Row, Writer};

/// The player's levels, as descriptions. One that can't be played yet is kept like any other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Levels(pub Vec<String>);

/// What is open in the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub text: String,
    /// The level in the list that it was opened from or saved as; empty if there is none.
    pub saved_as: String,
}

impl Levels {
    pub fn add(&mut self, level: &str) {
        if !self.0.iter().any(|held| held == level) {
            self.0.push(level.into());
        }
    }

    pub fn remove(&mut self, level: &str) {
        self.0.retain(|held| held != level);
    }
}

impl Stored for Levels {
    const KIND: &str = "levels";

    fn write_rows(&self, writer: &mut Writer) {
        self.0.iter().for_each(|level| writer.row("level", &[level]));
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        self.0.push(row.text()?);
        (row.tag == "level").then_some(())
    }

    fn merge(&mut self, other: Self) {
        other.0.iter().for_each(|level| self.add(level));
    }
}

impl Stored for Draft {
    const KIND: &str = "draft";

    fn write_rows(&self, writer: &mut Writer) {
        writer.row("level", &[&self.text, &self.saved_as]);
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        *self = Self { text: row.text()?, saved_as: row.text()? };
        (row.tag == "level").then_some(())
    }
}
