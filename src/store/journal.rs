//! Each visit's own scores.
//!
//! A tab sees another's writes late and has no lock, so of two that rewrite one key at once, one
//! is lost. A journal has a single writer, and is small enough to write between two frames.

use super::{
    documents::{Room, Store},
    key::{Key, id_from},
    now::{HOUR_MS, MINUTE_MS, Now},
    records::Records,
    stored::{Document, Rows, Stored, Written},
    totals::Totals,
};
use crate::formats::document::Writer;
use indexmap::IndexMap;

/// Long enough for every tab to have seen a run, and so to write it in any records that it writes.
const RUN_KEPT_MS: u64 = MINUTE_MS;
/// Far less than the age at which others remove a journal, so that none is removed while in use.
const MOST_IDLE_MS: u64 = HOUR_MS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Journal {
    /// When a run was last noted.
    pub date: u64,
    /// The visit's totals, and the id of the ledger that they count towards.
    pub count: Option<(u64, Totals)>,
    /// Its days and its recent runs. Earlier releases had its totals here.
    pub records: Records,
}

/// By visit, oldest first.
pub(super) type Journals = IndexMap<u64, Document<Journal>>;

impl Store {
    /// Those among `keys`.
    pub(super) fn journals(&mut self, keys: &[Key]) -> Journals {
        let read = |key: &Key| match *key {
            Key::Journal(visit) => Some((visit, self.load::<Journal>(key)?)),
            _ => None,
        };
        let mut journals: Vec<_> = keys.iter().filter_map(read).collect();
        journals.sort_by_key(|(_, journal)| journal.value.date);
        journals.into_iter().collect()
    }

    /// Adds `scores` and what has been `gained` to this visit's journal.
    pub(super) fn note_in_journal(&mut self, scores: Records, gained: Totals, now: Now) {
        let mut journal = self.journal_to_add_to(now);
        let (ledger, totals) = journal
            .value
            .count
            .unwrap_or_else(|| (self.ledger().map_or(self.visit.id, |ledger| ledger.id), Totals::default()));
        journal.value.date = now.unix_ms;
        journal.value.count = Some((ledger, totals.plus(gained)));
        journal.value.records.merge(scores);
        _ = self.write(&Key::Journal(self.visit.id), &journal, Room::Make);
        self.visit.has_journal = true;
        self.visit.is_unsettled = true;
    }

    fn journal_to_add_to(&mut self, now: Now) -> Document<Journal> {
        match self.load::<Journal>(&Key::Journal(self.visit.id)) {
            Some(journal) if now.unix_ms.abs_diff(journal.value.date) <= MOST_IDLE_MS => return journal,
            None if !self.visit.has_journal => {}
            // Totals that began again under the same id would be taken for an older copy.
            _ => self.visit.id = id_from(&format!("{} {}", self.visit.id, now.unix_ms)),
        }
        Document::default()
    }

    /// For when the records have just been stored.
    pub(super) fn trim_journal(&mut self, now: Now) {
        let key = Key::Journal(self.visit.id);
        if let Some(mut journal) = self.load::<Journal>(&key) {
            journal.value.records.retain_runs(|run| now.since(run.date) <= RUN_KEPT_MS);
            _ = self.write(&key, &journal, Room::AsItIs);
        }
    }
}

impl Stored for Journal {
    const KIND: &str = "journal";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        let date = rows.take_one("date", |mut row| row.number()).unwrap_or(0);
        let count = rows.take_one("count", Totals::read);
        Self { date, count, records: Records::from_rows(rows) }
    }

    fn merge(&mut self, other: Self) {
        self.date = self.date.max(other.date);
        self.count = self
            .count
            .into_iter()
            .chain(other.count)
            .reduce(|(id, ours), (_, theirs)| (id, ours.later(theirs)));
        self.records.merge(other.records);
    }
}

impl Written for Journal {
    fn write_rows(&self, writer: &mut Writer) {
        writer.row("date", &[&self.date]);
        self.count.iter().for_each(|(ledger, totals)| totals.write(writer, "count", *ledger));
        self.records.write_rows(writer);
    }
}
