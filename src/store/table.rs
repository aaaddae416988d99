//! The best and the latest runs of one kind of game.

use super::{kind::seed_in, stored::UnknownRows};
use crate::{
    formats::{
        Best,
        document::{Row, Writer},
    },
    game::{Game, Outcome},
    rules::{Preset, Setup, daily::Day, description},
};
use std::cmp::Reverse;

const TOP: usize = 10;
const RECENT: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    /// See [`record_kind`](super::record_kind).
    pub kind: String,
    /// The last name that it was played under, if it ever had one.
    pub name: String,
    pub ranks_by_time: bool,
    /// The preset that it was last played under. It is text, since a later version may have more.
    pub(super) mode: String,
    /// Best first.
    entries: Vec<Entry>,
    pub(super) unknown: UnknownRows,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub id: u64,
    /// Unix milliseconds.
    pub date: u64,
    pub score: u32,
    pub time_ms: u64,
    pub steps: u32,
    pub won: bool,
}

impl Entry {
    pub fn of(game: &Game, id: u64, date: u64) -> Self {
        let (score, won) = (game.snakes()[0].score(), game.outcome() == Some(Outcome::Won));
        Self { id, date, score, time_ms: game.elapsed_ms(), steps: game.steps(), won }
    }

    /// Greater is better. Among wins of one score, the quicker is the better.
    pub fn rank(&self, by_time: bool) -> [u64; 3] {
        let haste = if self.won { u64::MAX - self.time_ms } else { 0 };
        [if by_time { haste } else { 0 }, self.score.into(), haste]
    }

    pub fn figure(&self, by_time: bool) -> Best {
        Best { score: self.score, time_ms: (by_time && self.won).then_some(self.time_ms) }
    }

    fn read(mut row: Row) -> Option<Self> {
        (row.tag == "run").then_some(Self {
            id: row.number()?,
            date: row.number()?,
            score: row.number()?,
            time_ms: row.number()?,
            steps: row.number()?,
            won: row.flag()?,
        })
    }
}

impl Table {
    pub fn top(&self) -> &[Entry] {
        &self.entries[..self.entries.len().min(TOP)]
    }

    /// Oldest first.
    pub fn recent(&self) -> Vec<Entry> {
        let mut recent = self.entries.clone();
        recent.sort_unstable_by_key(|entry| (entry.date, entry.id));
        recent.split_off(recent.len().saturating_sub(RECENT))
    }

    pub fn best_score(&self) -> u32 {
        self.entries.iter().map(|entry| entry.score).max().unwrap_or(0)
    }

    /// What the run with this id has to beat.
    pub fn best_without(&self, id: u64) -> Best {
        let others = || self.entries.iter().filter(|entry| entry.id != id);
        let quickest = others().next().filter(|entry| self.ranks_by_time && entry.won);
        Best {
            score: others().map(|entry| entry.score).max().unwrap_or(0),
            time_ms: quickest.map(|entry| entry.time_ms),
        }
    }

    /// The game that the table is for. One with keys that we don't know has only its mode and name.
    pub fn setup(&self) -> Setup {
        let setup = description::read_resolved(&self.kind).map(|reading| reading.setup).unwrap_or_default();
        let mode = Preset::ALL.into_iter().find(|preset| preset.name() == self.mode);
        Setup { mode: mode.unwrap_or(Preset::Classic), name: self.name.clone(), ..setup }
    }

    /// The day whose challenge the table is for.
    pub fn day(&self) -> Option<Day> {
        Day::with_seed(seed_in(&self.kind)?.parse().ok()?)
    }

    pub(super) fn new(kind: String, setup: &Setup) -> Self {
        Self {
            kind,
            name: setup.name.clone(),
            ranks_by_time: setup.goal.ranks_by_time(),
            mode: setup.mode.name().into(),
            entries: Vec::new(),
            unknown: UnknownRows::default(),
        }
    }

    /// A table like this one, for other runs under another kind.
    pub(super) fn refiled(&self, kind: String, entries: &[Entry]) -> Self {
        let (name, mode) = (self.name.clone(), self.mode.clone());
        let mut table =
            Self { kind, name, mode, entries: Vec::new(), unknown: UnknownRows::default(), ..*self };
        table.enter(entries);
        table
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Adds runs or brings them up to date, and lets go of those that are neither best nor latest.
    pub(super) fn enter(&mut self, entries: &[Entry]) {
        self.entries.extend(entries);
        // A run only gains in rank, unless two tabs have played it on at once. Then the better one stays.
        let progress = |entry: &Entry| (entry.rank(self.ranks_by_time), entry.steps, entry.date);
        self.entries.sort_unstable_by_key(|entry| (entry.id, Reverse(progress(entry))));
        self.entries.dedup_by_key(|entry| entry.id);
        // Of equal runs, the one that got there first stays ahead.
        self.entries.sort_unstable_by_key(|entry| {
            (Reverse(entry.rank(self.ranks_by_time)), entry.date, Reverse(entry.id))
        });
        if self.entries.len() <= RECENT {
            return;
        }

        let best_score = self.best_score();
        let mut kept = self.recent();
        kept.extend(self.top());
        kept.extend(self.entries.iter().find(|entry| entry.score == best_score));
        self.entries.retain(|entry| kept.contains(entry));
    }

    pub(super) fn retain(&mut self, keeps: impl FnMut(&Entry) -> bool) {
        self.entries.retain(keeps);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.unknown.is_empty()
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.enter(&other.entries);
        let is_later = other.last_played() >= self.last_played();
        if is_later {
            self.mode = other.mode;
        }
        if !other.name.is_empty() && (is_later || self.name.is_empty()) {
            self.name = other.name;
        }
        self.unknown.merge(other.unknown);
    }

    pub fn last_played(&self) -> Option<u64> {
        self.entries.iter().map(|entry| entry.date).max()
    }

    /// Reads a `kind` row and the rows under it.
    pub(super) fn read(mut heading: Row, rows: &[Row]) -> Option<Self> {
        let mut table = Self {
            kind: heading.text()?,
            mode: heading.text()?,
            name: heading.text()?,
            ranks_by_time: heading.flag()?,
            entries: Vec::new(),
            unknown: UnknownRows::default(),
        };
        let mut entries = Vec::new();
        for row in rows {
            match Entry::read(row.clone()) {
                Some(entry) => entries.push(entry),
                None => table.unknown.push(row.line),
            }
        }
        table.enter(&entries);
        Some(table)
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.row("kind", &[&self.kind, &self.mode, &self.name, &self.ranks_by_time]);
        for run in &self.entries {
            writer.row("run", &[&run.id, &run.date, &run.score, &run.time_ms, &run.steps, &run.won]);
        }
        self.unknown.write(writer);
    }
}
