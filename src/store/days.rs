//! The results of daily challenges, and the streak that they make.

use super::{now::Now, table::Entry};
use crate::{
    formats::{
        Best,
        document::{Row, Writer},
    },
    rules::daily::Day,
};
use indexmap::IndexMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DayResult {
    pub day: Day,
    pub score: u32,
    /// Whether it counts towards the streak: a run began before its day was over, and won a medal if
    /// the day needs one.
    pub on_the_day: bool,
    /// The day turned at the player's midnight. The first release's turned by UTC.
    pub(super) is_local: bool,
    /// A table keeps only so many runs, so these two are kept here. Earlier releases had neither.
    pub(super) tries: u32,
    pub(super) first: Option<Try>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Try {
    /// The run's.
    pub id: u64,
    pub date: u64,
    pub result: Best,
}

impl Try {
    pub fn of(run: &Entry, by_time: bool) -> Self {
        Self { id: run.id, date: run.date, result: run.figure(by_time) }
    }

    /// Of two runs the earlier, and of two saves of one run all that it has come to.
    pub fn first(self, other: Self) -> Self {
        let (earlier, later) =
            if (self.date, self.id) <= (other.date, other.id) { (self, other) } else { (other, self) };
        let has_gone_on = earlier.id == later.id && later.result.rank() > earlier.result.rank();
        Self { result: if has_gone_on { later.result } else { earlier.result }, ..earlier }
    }
}

impl DayResult {
    /// A medal takes time to win, so what counts is the date that the run `began_on`.
    pub(super) fn new(day: Day, run: &Entry, began_on: Day) -> Self {
        let is_enough = !day.needs_a_medal() || day.targets().medal(run.score).is_some();
        let on_the_day = is_enough && began_on <= day;
        Self { day, score: run.score, on_the_day, is_local: true, tries: 0, first: None }
    }

    pub(super) fn merged(self, other: Self) -> Self {
        // Playing a past day again doesn't change which clock it counted by.
        let (on_the_day, is_local) = (self.on_the_day, self.is_local).max((other.on_the_day, other.is_local));
        let (score, tries) = (self.score.max(other.score), self.tries.max(other.tries));
        let first = self.first.into_iter().chain(other.first).reduce(Try::first);
        Self { day: self.day, score, on_the_day, is_local, tries, first }
    }

    pub(super) fn read(mut row: Row) -> Option<Self> {
        Some(Self {
            day: Day(row.number()?),
            score: row.number()?,
            on_the_day: row.flag()?,
            is_local: row.flag().unwrap_or(false),
            tries: row.number().unwrap_or(0),
            first: row.number().and_then(|id| Some(Try { id, date: row.number()?, result: row.parse()? })),
        })
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        let Self { day: Day(day), score, on_the_day, is_local, tries, first } = self;
        match first {
            Some(Try { id, date, result }) => {
                writer.row("day", &[day, score, on_the_day, is_local, tries, id, date, result])
            }
            None => writer.row("day", &[day, score, on_the_day, is_local]),
        }
    }
}

/// Days in a row up to today, or up to yesterday while today's is still to play. Either the challenge or the
/// puzzle keeps a day. One that was played early adds to that once the days before it are played too.
pub(super) fn streak(days: &IndexMap<Day, DayResult>, has_puzzle: &dyn Fn(Day) -> bool, now: Now) -> u32 {
    let is_kept = |day| days.get(&day).is_some_and(|result| result.on_the_day) || has_puzzle(day);
    let streak_up_to = |last: Day| {
        // East of UTC, a morning's challenge used to be the day before's, so the change skips a date.
        let mut by_utc =
            days.values().filter(|result| result.day <= last && result.on_the_day && !result.is_local);
        let last_by_utc = by_utc.next_back().filter(|_| now.is_east_of_utc()).map(|result| result.day);

        let (mut streak, mut next) = (0, now.today);
        for day in (0..=last.0).rev().map(Day) {
            if day.after(2) < next {
                break;
            }
            if is_kept(day) && (day.after(1) >= next || Some(day) == last_by_utc) {
                (streak, next) = (streak + 1, day);
            }
        }
        streak
    };
    (now.today.0..=now.latest_day().0).map(Day).map(streak_up_to).max().unwrap_or(0)
}
