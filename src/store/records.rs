use super::Stored;
use crate::{
    formats::document::{Row, Writer},
    game::{Game, Outcome},
    rules::{Preset, daily::Day},
};

const TOP: usize = 10;
const RECENT: usize = 20;

/// Scores and totals. Merging two copies loses nothing and counts nothing twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    pub tables: Vec<Table>,
    /// Each device adds only to its own totals, so the larger of two copies is the later.
    totals: Vec<(u64, Totals)>,
    days: Vec<DayResult>,
}

/// The best and the latest runs of one kind of game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    /// See [`Rules::kind`](crate::rules::Rules::kind).
    pub kind: String,
    /// The mode and the name that it was last played under.
    pub mode: Preset,
    pub name: String,
    pub ranks_by_time: bool,
    /// Best first.
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub id: u64,
    /// Unix milliseconds.
    pub date: u64,
    pub score: u32,
    pub time_ms: u64,
    pub steps: u32,
    pub won: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Best {
    pub score: u32,
    /// Where wins rank by time, and there has been one.
    pub time_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub games: u64,
    pub foods: u64,
    pub time_ms: u64,
    pub longest: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DayResult {
    pub day: Day,
    pub score: u32,
    /// Only a challenge played on its own day counts towards the streak.
    pub on_the_day: bool,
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
}

impl Table {
    pub fn of(game: &Game) -> Self {
        let setup = game.setup();
        let ranks_by_time = setup.goal.ranks_by_time();
        Self {
            kind: game.rules().kind(),
            mode: setup.mode,
            name: setup.name.clone(),
            ranks_by_time,
            entries: Vec::new(),
        }
    }

    pub fn top(&self) -> &[Entry] {
        &self.entries[..self.entries.len().min(TOP)]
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

    /// Oldest first.
    pub fn recent(&self) -> Vec<Entry> {
        let mut recent = Vec::new();
        for &entry in &self.entries {
            recent.insert(
                recent.partition_point(|other: &Entry| (other.date, other.id) < (entry.date, entry.id)),
                entry,
            );
        }
        recent.split_off(recent.len().saturating_sub(RECENT))
    }

    /// Adds a run, or brings it up to date.
    pub fn enter(&mut self, entry: Entry) {
        if self
            .entries
            .iter()
            .any(|held| held.id == entry.id && (held.steps, held.date) >= (entry.steps, entry.date))
        {
            return;
        }
        self.entries.retain(|held| held.id != entry.id);
        // Of equal runs, the one that got there first stays ahead.
        let order = |entry: &Entry| (entry.rank(self.ranks_by_time), !entry.date, entry.id);
        self.entries.insert(self.entries.partition_point(|held| order(held) > order(&entry)), entry);
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = u64> + '_ {
        self.entries.iter().map(|entry| entry.id)
    }

    fn prune(&mut self) {
        let mut kept = self.recent();
        kept.extend(self.top());
        kept.extend(self.entries.iter().find(|entry| entry.score == self.best_score()));
        self.entries.retain(|entry| kept.contains(entry));
    }
}

impl Totals {
    fn combined(self, other: Self, counts: fn(u64, u64) -> u64) -> Self {
        Self {
            games: counts(self.games, other.games),
            foods: counts(self.foods, other.foods),
            time_ms: counts(self.time_ms, other.time_ms),
            longest: self.longest.max(other.longest),
        }
    }
}

impl Records {
    pub fn table(&self, kind: &str) -> Option<&Table> {
        self.tables.iter().find(|table| table.kind == kind)
    }

    pub fn totals(&self) -> Totals {
        self.totals
            .iter()
            .fold(Totals::default(), |sum, &(_, totals)| sum.combined(totals, u64::saturating_add))
    }

    pub fn day(&self, day: Day) -> Option<DayResult> {
        self.days.iter().copied().find(|result| result.day == day)
    }

    /// Days in a row up to `today`, or up to yesterday while today's is still to play.
    pub fn streak(&self, today: Day) -> u32 {
        let counts =
            |&ago: &u32| ago <= today.0 && self.day(today.before(ago)).is_some_and(|day| day.on_the_day);
        (u32::from(!counts(&0))..).take_while(counts).count() as u32
    }

    pub(super) fn add_table(&mut self, table: Table) {
        let place = self.tables.iter().position(|held| held.kind == table.kind).unwrap_or_else(|| {
            self.tables.push(Table { entries: Vec::new(), ..table.clone() });
            self.tables.len() - 1
        });
        let held = &mut self.tables[place];
        (held.mode, held.name) = (table.mode, table.name);
        table.entries.into_iter().for_each(|entry| held.enter(entry));
        held.prune();
    }

    pub(super) fn add_totals(&mut self, device: u64, totals: Totals, counts: fn(u64, u64) -> u64) {
        match self.totals.iter_mut().find(|held| held.0 == device) {
            Some((_, held)) => *held = held.combined(totals, counts),
            None => self.totals.push((device, totals)),
        }
    }

    pub(super) fn add_day(&mut self, result: DayResult) {
        match self.days.iter_mut().find(|held| held.day == result.day) {
            Some(held) => {
                (held.score, held.on_the_day) =
                    (held.score.max(result.score), held.on_the_day | result.on_the_day)
            }
            None => self.days.push(result),
        }
    }

    pub(super) fn ids(&self) -> Vec<u64> {
        self.tables.iter().flat_map(Table::ids).collect()
    }

    /// Records that hold nothing but one device's totals.
    pub(super) fn totals_of(&self, device: u64) -> Self {
        Self {
            totals: self.totals.iter().copied().filter(|held| held.0 == device).collect(),
            ..Self::default()
        }
    }

    /// The order that replays go in when space runs short: oldest first, and bests last.
    pub(super) fn ids_by_expendability(&self) -> Vec<u64> {
        let mut order = Vec::new();
        for (place, entry) in self.tables.iter().flat_map(|table| table.entries.iter().enumerate()) {
            let worth = ((place == 0, entry.date), entry.id);
            order.insert(order.partition_point(|&other| other < worth), worth);
        }
        order.into_iter().map(|(_, id)| id).collect()
    }
}

impl Stored for Records {
    const KIND: &str = "records";

    fn write_rows(&self, writer: &mut Writer) {
        for (device, totals) in &self.totals {
            writer.row("totals", &[device, &totals.games, &totals.foods, &totals.time_ms, &totals.longest]);
        }
        for result in &self.days {
            writer.row("day", &[&result.day.0, &result.score, &result.on_the_day]);
        }
        for table in &self.tables {
            writer.row("kind", &[&table.kind, &table.mode.name(), &table.name, &table.ranks_by_time]);
            for run in &table.entries {
                writer.row("run", &[&run.id, &run.date, &run.score, &run.time_ms, &run.steps, &run.won]);
            }
        }
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        match row.tag {
            "totals" => self.totals.push((
                row.number()?,
                Totals {
                    games: row.number()?,
                    foods: row.number()?,
                    time_ms: row.number()?,
                    longest: row.number()?,
                },
            )),
            "day" => self.days.push(DayResult {
                day: Day(row.number()?),
                score: row.number()?,
                on_the_day: row.flag()?,
            }),
            "kind" => self.tables.push(Table {
                kind: row.text()?,
                mode: Preset::ALL[row.choice(&Preset::NAMES)?],
                name: row.text()?,
                ranks_by_time: row.flag()?,
                entries: Vec::new(),
            }),
            "run" => {
                self.tables.last_mut().filter(|table| table.entries.len() <= TOP + RECENT)?.enter(Entry {
                    id: row.number()?,
                    date: row.number()?,
                    score: row.number()?,
                    time_ms: row.number()?,
                    steps: row.number()?,
                    won: row.flag()?,
                })
            }
            _ => return None,
        }
        Some(())
    }

    fn merge(&mut self, other: Self) {
        other.tables.into_iter().for_each(|table| self.add_table(table));
        other.totals.into_iter().for_each(|(device, totals)| self.add_totals(device, totals, u64::max));
        other.days.into_iter().for_each(|result| self.add_day(result));
    }
}
