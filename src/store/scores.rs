//! The records as a player sees them: the settled ones and every journal, as one.

use super::{
    documents::{Room, Store},
    journal::{Journal, Journals},
    key::Key,
    ledger::Ledger,
    now::{DAY_MS, Now},
    records::Records,
    replay::Replay,
    solved::Solved,
    stored::Document,
    totals::Totals,
};
use indexmap::IndexSet;

/// How long a journal outlasts its last run.
const JOURNAL_KEPT_MS: u64 = DAY_MS;

impl Store {
    pub fn records(&mut self) -> Records {
        self.all_records().value
    }

    /// The journals alone, which is all that a run in another tab changes as it goes.
    pub fn recent_records(&mut self) -> Records {
        let (journals, ledger) = (self.journals(&self.keys()), self.ledger());
        let mut records = Records::default();
        add_journals(&mut records, &journals, ledger.as_ref());
        records
    }

    pub fn replay(&mut self, id: u64) -> Option<String> {
        Some(self.value::<Option<Replay>>(&Key::Replay(id))?.code)
    }

    /// A run's replay may have been given up for room.
    pub fn has_replay(&self, id: u64) -> bool {
        self.is_held(&Key::Replay(id)) || self.stored_text(&Key::Replay(id)).is_some()
    }

    pub(super) fn all_records(&mut self) -> Document<Records> {
        let keys = self.keys();
        let (journals, ledger, mut records) = self.read_scores(&keys);
        add_journals(&mut records.value, &journals, ledger.as_ref());
        self.note_expendable(&records.value, &keys);
        records
    }

    /// In this order, since nothing leaves a journal until it has reached the other two.
    fn read_scores(&mut self, keys: &[Key]) -> (Journals, Option<Ledger>, Document<Records>) {
        (self.journals(keys), self.ledger(), self.load(&Key::Records).unwrap_or_default())
    }

    /// Returns all the records, with this result among them.
    pub fn add_solved(&mut self, solved: Solved, now: Now) -> Records {
        let mut scores = Records::default();
        scores.add_solved(solved);
        self.note_in_journal(scores, Totals::default(), now);
        self.settle(now)
    }

    /// Writes all the scores to `records`, clears up what that leaves unneeded, and returns them.
    pub(super) fn settle(&mut self, now: Now) -> Records {
        let keys = self.keys();
        let (journals, ledger, mut records) = self.read_scores(&keys);
        self.remove_spent_journals(&journals, ledger.as_ref(), &records.value, now);

        let mut known = records.value.ids();
        known.extend(journals.values().flat_map(|journal| journal.value.records.ids()));
        add_journals(&mut records.value, &journals, ledger.as_ref());
        self.note_expendable(&records.value, &keys);

        if self.write(&Key::Records, &records, Room::Make).is_ok() {
            self.trim_journal(now);
        }
        self.enter_in_ledger(&journals);
        self.visit.is_unsettled = false;
        self.visit.released.extend(known);
        self.drop_released_replays(&records.value);
        records.value
    }

    /// Old journals go once the stored records and ledger are found to have all that they say. Having
    /// just written it there is not enough: another tab may be writing over that.
    fn remove_spent_journals(
        &mut self,
        journals: &Journals,
        ledger: Option<&Ledger>,
        stored: &Records,
        now: Now,
    ) {
        let mut old = journals.clone();
        old.retain(|&visit, journal| {
            may_go(journal, now) && !ledger.is_some_and(|ledger| ledger.needs(visit, &journal.value))
        });
        if old.is_empty() || self.is_held(&Key::Records) {
            return;
        }
        let mut merged = stored.clone();
        add_journals(&mut merged, &old, ledger);
        if merged == *stored {
            old.keys().for_each(|&visit| self.remove(&Key::Journal(visit)));
        }
    }

    /// The runs that a table lists or that can be taken up again.
    pub(super) fn wanted_replays(&mut self, records: &Records) -> IndexSet<u64> {
        let mut ids = records.ids();
        ids.extend(self.resumable_ids());
        ids
    }

    pub(super) fn drop_released_replays(&mut self, records: &Records) {
        let wanted = self.wanted_replays(records);
        self.visit.released.retain(|id| !wanted.contains(id));
        // Storage has a document that is not the one that we see, and it may want any of them.
        let differs =
            |key| self.stored_text(key).is_some() && (self.is_held(key) || self.is_untouchable(key));
        if ![Key::Records, Key::Unfinished, Key::Earlier].iter().any(differs) {
            std::mem::take(&mut self.visit.released).into_iter().for_each(|id| self.drop_replay(id));
        }
    }

    pub(super) fn drop_replay(&mut self, id: u64) {
        self.load_stored::<Option<Replay>>(&Key::Replay(id));
        self.remove(&Key::Replay(id));
    }
}

fn add_journals(records: &mut Records, journals: &Journals, ledger: Option<&Ledger>) {
    journals.values().for_each(|journal| records.merge(journal.value.records.clone()));
    Ledger::all(ledger, journals).values().for_each(|ledger| records.merge_totals(ledger.id, ledger.sum()));
}

/// Whether a journal is old, and has no row that would be lost with it.
fn may_go(journal: &Document<Journal>, now: Now) -> bool {
    now.since(journal.value.date) > JOURNAL_KEPT_MS && journal.unknown.is_empty()
}
