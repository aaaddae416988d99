//! Runs that belong in other tables now: days shared a challenge's, and Roam had one for each board.

use std::sync::LazyLock;

use indexmap::IndexSet;

use crate::{
    formats::RunCheck,
    rules::daily::Day,
    store::{
        kind::{ROAM, is_roam, record_kind, seed_in},
        records::Records,
        table::{Entry, Table},
    },
};

/// The kinds of the 13 challenges that the days went round.
static SHARED_KINDS: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..13).map(|day| Day(day).rules().kind()).collect());

/// Doing it twice is the same as once. `replay` gives the code of a run.
pub(in crate::store) fn refile_runs(records: &mut Records, mut replay: impl FnMut(u64) -> Option<String>) {
    // A first visit is spared the reading of the old challenges.
    if records.tables().next().is_none() {
        return;
    }
    gather_roam(records);
    let dated = records.tables().filter(|table| seed_in(&table.kind).is_some());
    let moved_before: IndexSet<u64> = dated.flat_map(Table::entries).map(|run| run.id).collect();
    for kind in SHARED_KINDS.iter() {
        let Some(mut shared) = records.take_table(kind) else { continue };
        let mut moved = IndexSet::new();
        for run in shared.entries() {
            if let Some(day) = day_of(run, kind, replay(run.id), records) {
                records.add_table(shared.refiled(record_kind(&day.rules(), Some(day)), &[*run]));
                moved.insert(run.id);
            }
        }
        shared.retain(|run| !moved.contains(&run.id) && !moved_before.contains(&run.id));
        if !shared.is_empty() {
            records.add_table(shared);
        }
    }
}

/// The sized tables stay, so that no board's own top ten is lost.
fn gather_roam(records: &mut Records) {
    let sized = records.tables().filter(|table| table.kind != ROAM && is_roam(&table.kind));
    let copies: Vec<Table> = sized.map(|table| table.refiled(ROAM.into(), table.entries())).collect();
    copies.into_iter().for_each(|table| records.add_table(table));
}

/// A replay settles it, either way: the same rules with another seed are no day's challenge.
fn day_of(run: &Entry, kind: &str, code: Option<String>, records: &Records) -> Option<Day> {
    let day = match code.and_then(|code| RunCheck::new(&code).ok()) {
        Some(check) => Day::of(check.run.game().rules())?,
        None => records.day(Day::at(run.date))?.day,
    };
    (day.rules().kind() == kind).then_some(day)
}
