//! How a value becomes a document and comes back, along with the rows that we can't read.

use crate::formats::document::{self, DocumentError, Row, Writer};
use indexmap::IndexSet;

/// Something read from a [`document`]. Its rows are the wire format: the struct may change, they may not.
pub(super) trait Stored: Default {
    const KIND: &str;
    const VERSION: u64;

    /// Takes the rows that it can read, and leaves the rest.
    fn from_rows(rows: &mut Rows) -> Self;

    /// Takes in a later copy. Doing it twice must be the same as doing it once.
    fn merge(&mut self, other: Self) {
        *self = other;
    }
}

/// A kind of document that this version writes as well as reads.
pub(super) trait Written: Stored {
    fn write_rows(&self, writer: &mut Writer);
}

/// The rows of a document that nothing has read yet.
pub(super) struct Rows<'a>(Vec<Row<'a>>);

impl<'a> Rows<'a> {
    /// Offers each row to `read`, which returns `None` to leave it.
    pub fn take(&mut self, mut read: impl FnMut(Row<'a>) -> Option<()>) {
        self.0.retain(|row| read(row.clone()).is_none());
    }

    /// Takes the readable rows with this tag, and gives the last.
    pub fn take_one<T>(&mut self, tag: &str, read: impl Fn(Row) -> Option<T>) -> Option<T> {
        let mut last = None;
        self.take(|row| {
            last = Some(Some(row).filter(|row| row.tag == tag).and_then(&read)?);
            Some(())
        });
        last
    }
}

/// Rows that a later version wrote, in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UnknownRows {
    lines: Vec<String>,
    seen: IndexSet<String>,
}

impl UnknownRows {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn push(&mut self, line: &str) {
        self.lines.push(line.into());
        self.seen.insert(line.into());
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.lines.iter().map(|line| Row::new(line))
    }

    pub fn merge(&mut self, other: Self) {
        self.lines.extend(other.lines.into_iter().filter(|line| !self.seen.contains(line)));
        self.seen.extend(other.seen);
    }

    pub fn write(&self, writer: &mut Writer) {
        self.lines.iter().for_each(|line| writer.line(line));
    }
}

/// A value, and what else its document held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Document<T> {
    pub value: T,
    pub unknown: UnknownRows,
}

impl<T: Stored> Document<T> {
    pub fn new(value: T) -> Self {
        Self { value, unknown: UnknownRows::default() }
    }

    pub fn read(text: &str) -> Result<Self, DocumentError> {
        let mut rows = Rows(document::read(text, T::KIND, T::VERSION)?);
        let mut document = Self::new(T::from_rows(&mut rows));
        rows.0.iter().for_each(|row| document.unknown.push(row.line));
        Ok(document)
    }

    /// Whether `text` is this kind of document, in an earlier version than we write.
    pub fn is_outdated(text: &str) -> bool {
        document::version(text, T::KIND).is_some_and(|version| version < T::VERSION)
    }

    pub fn merge(&mut self, other: Self) {
        self.value.merge(other.value);
        self.unknown.merge(other.unknown);
    }
}

impl<T: Written> Document<T> {
    pub fn to_text(&self) -> String {
        let mut writer = Writer::new(T::KIND, T::VERSION);
        // They go first, so that they fall under no heading of ours and overrule no row of ours.
        self.unknown.write(&mut writer);
        self.value.write_rows(&mut writer);
        writer.finish()
    }
}
