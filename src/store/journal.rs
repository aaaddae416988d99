//! Scores made in play go in a small journal, since writing all the records would hold up a frame.

use super::{Records, Replay, Stored, Unfinished, Vault, vault::PREFIX};
use crate::formats::document::{Row, Writer};

/// This browser's own document. It is never exported.
#[derive(Default)]
pub(super) struct Journal {
    /// Tells this browser's totals from those that an import brings.
    device: u64,
    /// This browser's totals, and the runs that are not yet in the records.
    recent: Records,
}

impl Vault {
    /// The records, with whatever is still in the journal.
    pub fn records(&mut self) -> Records {
        let mut records: Records = self.load();
        records.merge(self.recent_records());
        records
    }

    pub fn recent_records(&mut self) -> Records {
        self.load::<Journal>().recent
    }

    /// Whether a key of the browser's storage is one that a run writes as it goes.
    pub fn is_written_in_play(key: &str) -> bool {
        let kind = key.strip_prefix(PREFIX).and_then(|key| key.split(':').next());
        kind.is_some_and(|kind| [Journal::KIND, Replay::KIND, Unfinished::KIND].contains(&kind))
    }

    /// Lets `note` add to the journal. A browser that has no id yet takes `fresh_id`.
    pub(super) fn note_in_journal(&mut self, fresh_id: u64, note: &mut dyn FnMut(&mut Records, u64)) {
        let mut journal =
            self.load_from(Journal::KIND).unwrap_or(Journal { device: fresh_id, ..Journal::default() });
        note(&mut journal.recent, journal.device);
        self.write(Journal::KIND, journal.to_text());
    }

    /// Moves the journal's runs into the records, and returns those if there were any to move.
    pub(super) fn settle(&mut self) -> Option<Records> {
        let Journal { device, recent } =
            Some(self.load::<Journal>()).filter(|journal| !journal.recent.tables.is_empty())?;
        let mut records: Records = self.load();
        let touched: Vec<String> = recent.tables.iter().map(|table| table.kind.clone()).collect();
        let ids = |records: &Records| {
            touched
                .iter()
                .filter_map(|kind| records.table(kind))
                .flat_map(|table| table.ids())
                .collect::<Vec<u64>>()
        };
        let known = [ids(&records), ids(&recent)].concat();
        records.merge(recent);

        // Merging twice does no harm, so the journal keeps its runs until they are safe.
        if self.write(Records::KIND, records.to_text()) {
            self.write(Journal::KIND, Journal { device, recent: records.totals_of(device) }.to_text());
        }
        let mut wanted = ids(&records);
        wanted.extend(self.load_from::<Unfinished>(Unfinished::KIND).map(|unfinished| unfinished.id));
        self.drop_replays(&known, &wanted);
        Some(records)
    }
}

impl Stored for Journal {
    const KIND: &str = "device";

    fn write_rows(&self, writer: &mut Writer) {
        writer.row("id", &[&self.device]);
        self.recent.write_rows(writer);
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        if row.tag != "id" {
            return self.recent.read_row(row);
        }
        self.device = row.number()?;
        Some(())
    }

    fn merge(&mut self, other: Self) {
        self.device = other.device;
        self.recent.merge(other.recent);
    }
}
