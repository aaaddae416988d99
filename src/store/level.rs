//! One of the player's levels, and its document.

use super::{
    now::{DAY_MS, Now},
    stored::{Document, Rows, Stored, Written},
    table::Entry,
};
use crate::formats::{LevelId, document::Writer};

/// How long a deleted level can be brought back.
const DELETED_KEPT_MS: u64 = 30 * DAY_MS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnLevel {
    pub id: LevelId,
    /// A description. One that can't be played yet is kept like any other.
    pub text: String,
    /// When it was last saved or deleted; 0 for the first release's, which had no dates.
    pub changed: u64,
    pub is_deleted: bool,
    /// False while it is only held for the visit.
    pub is_saved: bool,
}

/// The best run that its maker has had of a level. The level may have changed since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    /// It has no id and no date.
    pub result: Entry,
    pub code: String,
}

pub(super) type LevelDocument = Document<Option<LevelState>>;

/// What is stored of a level. Its id is in the key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LevelState {
    pub text: String,
    pub changed: u64,
    pub is_deleted: bool,
    /// Orders the levels that have no date: the higher, the later.
    pub place: u64,
    pub trial: Option<Trial>,
}

impl LevelState {
    pub fn live(text: String, changed: u64) -> Self {
        Self { text, changed, is_deleted: false, place: 0, trial: None }
    }

    pub fn deleted(self, now: Now) -> Self {
        Self { changed: now.unix_ms, is_deleted: true, ..self }
    }

    /// Whether it was deleted so long ago that only its id is left.
    pub fn is_tombstone(&self) -> bool {
        self.is_deleted && self.text.is_empty()
    }

    /// Lets go of the text if its time is up, and says whether it did.
    pub fn expire(&mut self, now: Now) -> bool {
        let is_due = self.is_deleted && !self.is_tombstone() && now.since(self.changed) > DELETED_KEPT_MS;
        if is_due {
            (self.text, self.trial) = (String::new(), None);
        }
        is_due
    }
}

impl Stored for Option<LevelState> {
    const KIND: &str = "level";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        let level = rows.take_one("level", |mut row| {
            Some(LevelState {
                text: row.text()?,
                changed: row.number()?,
                is_deleted: row.flag()?,
                place: row.number().unwrap_or(0),
                trial: None,
            })
        })?;
        let trial = rows.take_one("trial", |mut row| {
            let (score, time_ms, steps, won) = (row.number()?, row.number()?, row.number()?, row.flag()?);
            Some(Trial { result: Entry { id: 0, date: 0, score, time_ms, steps, won }, code: row.text()? })
        });
        Some(LevelState { trial, ..level })
    }
}

impl Written for Option<LevelState> {
    fn write_rows(&self, writer: &mut Writer) {
        if let Some(level) = self {
            // With a date of one width, deleting never needs more room.
            let changed = format!("{:013}", level.changed);
            match level.place {
                0 => writer.row("level", &[&level.text, &changed, &level.is_deleted]),
                place => writer.row("level", &[&level.text, &changed, &level.is_deleted, &place]),
            }
            if let Some(Trial { result, code }) = &level.trial {
                writer.row("trial", &[&result.score, &result.time_ms, &result.steps, &result.won, code]);
            }
        }
    }
}
