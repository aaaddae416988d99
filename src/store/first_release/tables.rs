//! Moves runs to today's tables. In the first release, days with the same challenge shared a table, and
//! Roam had a table for each size of board.

use crate::{
    formats::RunCheck,
    rules::daily::Day,
    store::{
        kind::{ROAM, is_roam, record_kind, seed_in},
        records::Records,
        table::{Entry, Table},
    },
};
use indexmap::IndexSet;

/// How many challenges the days went round.
const CHALLENGES: u32 = 13;

/// Doing it twice is the same as once. `replay` gives the code of a run.
pub(in crate::store) fn refile_runs(records: &mut Records, mut replay: impl FnMut(u64) -> Option<String>) {
    gather_roam(records);
    let dated = records.tables().filter(|table| seed_in(&table.kind).is_some());
    let moved_before: IndexSet<u64> = dated.flat_map(Table::entries).map(|run| run.id).collect();
    for kind in (0..CHALLENGES).map(|day| Day(day).rules().kind()) {
        let Some(mut shared) = records.take_table(&kind) else { continue };
        let mut moved = IndexSet::new();
        for run in shared.entries() {
            if let Some(day) = day_of(run, &kind, replay(run.id), records) {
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

/// The day whose challenge a run was: by its replay's seed, or with no replay by its date.
fn day_of(run: &Entry, kind: &str, code: Option<String>, records: &Records) -> Option<Day> {
    let day = match code.and_then(|code| RunCheck::new(&code).ok()) {
        Some(check) => Day::of(check.run.game().rules())?,
        None => records.day(Day::at(run.date))?.day,
    };
    (day.rules().kind() == kind).then_some(day)
}
