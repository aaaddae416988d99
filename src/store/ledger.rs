//! Adds up this browser's visits, so that the records need only one row of totals for them all.
//!
//! That row only grows, so any two copies of it merge, from whatever exports. The ledger itself never leaves
//! the browser. It lists the latest visits one by one, so that entering a journal twice is the same as once.

use super::{
    documents::{Room, Store},
    journal::{Journal, Journals},
    key::Key,
    stored::{Document, Rows, Stored, Written},
    totals::Totals,
};
use crate::formats::document::Writer;
use indexmap::IndexMap;

/// A visit stays listed for a while after its journal has gone, as its tab may still hold a later copy.
const VISITS_LISTED: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Ledger {
    /// Names its row of the records.
    pub id: u64,
    /// Of the visits that are no longer listed.
    earlier: Totals,
    /// Oldest first.
    visits: IndexMap<u64, Totals>,
}

impl Ledger {
    pub fn sum(&self) -> Totals {
        self.visits.values().fold(self.earlier, |sum, &visit| sum.plus(visit))
    }

    /// Whether the sum would be less without this journal.
    pub fn needs(&self, visit: u64, journal: &Journal) -> bool {
        let listed = self.visits.get(&visit).copied().unwrap_or_default();
        journal.count.is_some_and(|(id, totals)| id == self.id && listed.later(totals) != listed)
    }

    /// The stored ledger and any other that a journal counts towards, with the journals entered. There is another
    /// if two tabs began one at once, or if it could not be stored.
    pub fn all(stored: Option<&Self>, journals: &Journals) -> IndexMap<u64, Self> {
        let mut ledgers: IndexMap<_, _> =
            stored.map(|ledger| (ledger.id, ledger.clone())).into_iter().collect();
        for (&visit, journal) in journals {
            let Some((id, totals)) = journal.value.count else { continue };
            let ledger = ledgers.entry(id).or_insert_with(|| Self { id, ..Self::default() });
            let listed = ledger.visits.entry(visit).or_default();
            *listed = listed.later(totals);
        }
        ledgers
    }

    fn fold_old_visits(&mut self, journals: &Journals) {
        let mut excess = self.visits.len().saturating_sub(VISITS_LISTED);
        self.visits.retain(|visit, totals| {
            let stays = excess == 0 || journals.contains_key(visit);
            if !stays {
                (self.earlier, excess) = (self.earlier.plus(*totals), excess - 1);
            }
            stays
        });
    }
}

impl Store {
    pub(super) fn ledger(&mut self) -> Option<Ledger> {
        Some(self.load_stored(&Key::Ledger)?.value)
    }

    /// A write that fails is not held: the journals stay until one works.
    pub(super) fn enter_in_ledger(&mut self, journals: &Journals) {
        let stored = self.load_stored::<Ledger>(&Key::Ledger);
        // One that is lost begins again under a new id, or it would be taken for an older copy.
        let id = stored.as_ref().map_or(self.visit.id, |stored| stored.value.id);
        let mut ledgers = Ledger::all(stored.as_ref().map(|stored| &stored.value), journals);
        if let Some(mut ledger) = ledgers.swap_remove(&id).filter(|_| !self.is_untouchable(&Key::Ledger)) {
            ledger.fold_old_visits(journals);
            let document = Document { value: ledger, ..stored.unwrap_or_default() };
            self.put(&Key::Ledger, &document.to_text(), Room::Make);
        }
    }
}

impl Stored for Ledger {
    const KIND: &str = "ledger";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        let mut ledger = Self::default();
        rows.take(|row| {
            match row.tag {
                "earlier" => (ledger.id, ledger.earlier) = Totals::read(row)?,
                "visit" => ledger.visits.extend([Totals::read(row)?]),
                _ => return None,
            }
            Some(())
        });
        ledger
    }
}

impl Written for Ledger {
    fn write_rows(&self, writer: &mut Writer) {
        self.earlier.write(writer, "earlier", self.id);
        self.visits.iter().for_each(|(&visit, totals)| totals.write(writer, "visit", visit));
    }
}
