//! Scores and totals. Merging two copies loses nothing and counts nothing twice.

use super::{
    days::{self, DayResult, Try},
    kind::record_kind,
    now::Now,
    solved::Solved,
    stored::{Rows, Stored, UnknownRows, Written},
    table::{Entry, Table},
    totals::Totals,
};
use crate::{
    formats::{
        Best, Tries,
        document::{Row, Writer},
    },
    rules::daily::Day,
};
use indexmap::{IndexMap, IndexSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    /// By kind, in order.
    tables: IndexMap<String, Table>,
    /// By the browser's ledger. Earlier releases had a row for each visit.
    pub(super) totals: IndexMap<u64, Totals>,
    /// Earliest first.
    pub(super) days: IndexMap<Day, DayResult>,
    /// The daily puzzles, earliest first.
    pub(super) puzzles: IndexMap<Day, Solved>,
    /// Each `kind` row that we can't read, with the rows under it.
    unknown_tables: IndexMap<String, UnknownRows>,
}

impl Records {
    /// In the order of their kinds.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.values()
    }

    pub fn table(&self, kind: &str) -> Option<&Table> {
        self.tables.get(kind)
    }

    pub fn totals(&self) -> Totals {
        self.totals.values().fold(Totals::default(), |sum, &totals| sum.plus(totals))
    }

    pub fn day(&self, day: Day) -> Option<DayResult> {
        self.days.get(&day).copied()
    }

    pub fn table_of_day(&self, day: Day) -> Option<&Table> {
        self.table(&record_kind(&day.rules(), Some(day)))
    }

    /// A day that came from another device may have a score and no table.
    pub fn best_of_day(&self, day: Day) -> Option<Best> {
        let score = self.day(day)?.score;
        Some(Best { score, time_ms: self.table_of_day(day).and_then(|table| table.best_without(0).time_ms) })
    }

    /// The day's table has those of an earlier release, and any that two tabs made at once.
    pub fn tries(&self, day: Day) -> Option<Tries> {
        let (result, table) = (self.day(day)?, self.table_of_day(day));
        let (mut first, mut listed) = (result.first, 0);
        for run in table.map_or(&[][..], Table::entries) {
            let other = Try::of(run, table.is_some_and(|table| table.ranks_by_time));
            (first, listed) = (Some(first.map_or(other, |first| first.first(other))), listed + 1);
        }
        Some(Tries { count: result.tries.max(listed).max(1), first: first?.result })
    }

    pub fn solved(&self, day: Day) -> Option<&Solved> {
        self.puzzles.get(&day)
    }

    pub fn streak(&self, now: Now) -> u32 {
        days::streak(&self.days, &|day| self.solved(day).is_some_and(|solved| solved.on_the_day), now)
    }

    /// The most days in a row that there have ever been.
    pub fn longest_streak(&self) -> u32 {
        let runs = self.days.values().filter(|it| it.on_the_day).map(|it| it.day.0);
        let mut kept: Vec<u32> =
            runs.chain(self.puzzles.values().filter(|it| it.on_the_day).map(|it| it.day.0)).collect();
        kept.sort_unstable();
        kept.dedup();
        kept.chunk_by(|day, next| day + 1 == *next).map(|days| days.len() as u32).max().unwrap_or(0)
    }

    /// Each day's best score in its challenge.
    pub fn day_scores(&self) -> impl Iterator<Item = (Day, u32)> {
        self.days.values().map(|result| (result.day, result.score))
    }

    pub fn has_solved_a_puzzle(&self) -> bool {
        !self.puzzles.is_empty()
    }

    pub fn merge(&mut self, other: Self) {
        other.tables.into_values().for_each(|table| self.add_table(table));
        other.totals.into_iter().for_each(|(id, totals)| self.merge_totals(id, totals));
        other.days.into_values().for_each(|result| self.add_day(result));
        other.puzzles.into_values().for_each(|solved| self.add_solved(solved));
        for (heading, rows) in other.unknown_tables {
            self.unknown_tables.entry(heading).or_default().merge(rows);
        }
    }

    pub(super) fn add_table(&mut self, table: Table) {
        match self.tables.get_mut(&table.kind) {
            Some(held) => held.merge(table),
            None => _ = self.tables.insert_sorted(table.kind.clone(), table),
        }
    }

    pub(super) fn take_table(&mut self, kind: &str) -> Option<Table> {
        self.tables.shift_remove(kind)
    }

    pub(super) fn merge_totals(&mut self, id: u64, copy: Totals) {
        let totals = self.totals.entry(id).or_default();
        *totals = totals.later(copy);
    }

    pub(super) fn add_day(&mut self, result: DayResult) {
        let merged = self.days.get(&result.day).map_or(result, |held| held.merged(result));
        self.days.insert_sorted(result.day, merged);
    }

    pub(super) fn add_solved(&mut self, solved: Solved) {
        match self.puzzles.get_mut(&solved.day) {
            Some(held) => held.merge(solved),
            None => _ = self.puzzles.insert_sorted(solved.day, solved),
        }
    }

    /// Of both kinds of daily.
    pub(super) fn day_count(&self) -> usize {
        self.days.len() + self.puzzles.len()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.tables().flat_map(Table::entries)
    }

    /// Of every run, in rows that we can't read too.
    pub(super) fn ids(&self) -> IndexSet<u64> {
        let unknown = self.tables().map(|table| &table.unknown).chain(self.unknown_tables.values());
        let unknown_runs = unknown.flat_map(UnknownRows::rows).filter(|row| row.tag == "run");
        self.entries().map(|entry| entry.id).chain(unknown_runs.filter_map(|mut row| row.number())).collect()
    }

    /// Keeps only these runs, and the tables that they are in.
    pub(super) fn retain_runs(&mut self, keeps: impl Fn(&Entry) -> bool) {
        self.tables.values_mut().for_each(|table| table.retain(&keeps));
        self.tables.retain(|_, table| !table.is_empty());
    }

    /// The order that replays go in when room runs short: oldest first, and bests last.
    pub(super) fn ids_by_expendability(&self) -> Vec<u64> {
        let bests: IndexSet<u64> = self.tables().filter_map(|table| Some(table.top().first()?.id)).collect();
        let mut order: Vec<_> =
            self.entries().map(|run| (bests.contains(&run.id), run.date, run.id)).collect();
        order.sort_unstable();
        order.dedup();
        order.into_iter().map(|(.., id)| id).collect()
    }
}

impl Stored for Records {
    const KIND: &str = "records";
    /// Version 1 may have runs in the first release's tables.
    const VERSION: u64 = 2;

    fn from_rows(rows: &mut Rows) -> Self {
        let mut records = Self::default();
        let mut sections: Vec<(Row, Vec<Row>)> = Vec::new();
        rows.take(|row| {
            match row.tag {
                "totals" => Totals::read(row).map(|(id, totals)| records.merge_totals(id, totals))?,
                "day" => records.add_day(DayResult::read(row)?),
                "puzzle" => records.add_solved(Solved::read(row)?),
                "kind" => sections.push((row, Vec::new())),
                _ => sections.last_mut()?.1.push(row),
            }
            Some(())
        });
        for (heading, rows) in sections {
            match Table::read(heading.clone(), &rows) {
                Some(table) => records.add_table(table),
                None => {
                    let unknown = records.unknown_tables.entry(heading.line.into()).or_default();
                    rows.iter().for_each(|row| unknown.push(row.line));
                }
            }
        }
        records
    }

    fn merge(&mut self, other: Self) {
        Records::merge(self, other);
    }
}

impl Written for Records {
    fn write_rows(&self, writer: &mut Writer) {
        self.totals.iter().for_each(|(&id, totals)| totals.write(writer, "totals", id));
        self.days.values().for_each(|result| result.write(writer));
        self.puzzles.values().for_each(|solved| solved.write(writer));
        self.tables().for_each(|table| table.write(writer));
        for (heading, rows) in &self.unknown_tables {
            writer.line(heading);
            rows.write(writer);
        }
    }
}
