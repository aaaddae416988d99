//! What a player keeps, how two copies of it merge, and how it outlives faults in storage.

mod attempt;
mod backup;
#[cfg(any(test, fuzzing))]
pub(crate) mod fake_shelf;
mod journal;
mod levels;
mod picture;
mod records;
mod settings;
#[cfg(test)]
mod tests;
mod vault;

pub(crate) use attempt::{Attempt, Replay, Unfinished};
pub(crate) use backup::{ImportError, MAX_EXPORT_BYTES};
pub(crate) use levels::{Draft, Levels};
pub(crate) use picture::{Picture, Subject};
pub(crate) use records::{Best, Entry, Records, Table};
pub(crate) use settings::{Binding, Language, Settings, Theme};
pub(crate) use vault::{Shelf, Trouble, Vault};

use crate::formats::document::{self, DocumentError, Row, Writer};

/// Something kept as a [`document`]. Its rows are the wire format: the struct may change, they may not.
pub(crate) trait Stored: Default {
    /// The document's kind, and its key in storage unless there are several of it.
    const KIND: &str;

    fn write_rows(&self, writer: &mut Writer);

    /// Returns `None` for a row that makes no sense.
    fn read_row(&mut self, row: Row) -> Option<()>;

    /// Takes in another copy. Doing it twice must be the same as doing it once.
    fn merge(&mut self, other: Self) {
        *self = other;
    }

    fn to_text(&self) -> String {
        let mut writer = Writer::new(Self::KIND);
        self.write_rows(&mut writer);
        writer.finish()
    }

    fn from_text(text: &str) -> Result<Self, DocumentError> {
        let mut value = Self::default();
        document::read(text, Self::KIND, &mut |row| value.read_row(row))?;
        Ok(value)
    }
}
