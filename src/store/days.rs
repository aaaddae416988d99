//! The results of daily challenges, and the streak that they make.

use super::{now::Now, table::Entry};
use crate::{
    formats::document::{Row, Writer},
    rules::daily::Day,
};
use indexmap::IndexMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DayResult {
    pub day: Day,
    pub score: u32,
    /// Whether it counts towards the streak: a run began before its day was over, and won a medal if
    /// the day has medals.
    pub on_the_day: bool,
    /// The day turned at the player's midnight. The first release's turned by UTC.
    pub(super) is_local: bool,
}

impl DayResult {
    /// A medal takes time to win, so what counts is the date that the run `began_on`.
    pub(super) fn new(day: Day, run: &Entry, began_on: Day) -> Self {
        let is_enough = day.targets().is_none_or(|targets| targets.medal(run.score).is_some());
        let on_the_day = is_enough && began_on <= day;
        Self { day, score: run.score, on_the_day, is_local: true }
    }

    pub(super) fn merged(self, other: Self) -> Self {
        // Playing a past day again doesn't change which clock it counted by.
        let (on_the_day, is_local) = (self.on_the_day, self.is_local).max((other.on_the_day, other.is_local));
        Self { day: self.day, score: self.score.max(other.score), on_the_day, is_local }
    }

    pub(super) fn read(mut row: Row) -> Option<Self> {
        Some(Self {
            day: Day(row.number()?),
            score: row.number()?,
            on_the_day: row.flag()?,
            is_local: row.flag().unwrap_or(false),
        })
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.row("day", &[&self.day.0, &self.score, &self.on_the_day, &self.is_local]);
    }
}

/// Days in a row up to today, or up to yesterday while today's is still to play. A challenge that was
/// played early adds to that once the days before it are played too.
pub(super) fn streak(days: &IndexMap<Day, DayResult>, now: Now) -> u32 {
    let last_days = (now.today.0..=now.latest_day().0).map(Day);
    last_days.map(|last| streak_up_to(last, days, now)).max().unwrap_or(0)
}

fn streak_up_to(last: Day, days: &IndexMap<Day, DayResult>, now: Now) -> u32 {
    let counted = || days.values().rev().filter(|result| result.day <= last && result.on_the_day);
    // East of UTC, a morning's challenge used to be the day before's, so the change skips a date.
    let last_by_utc = counted().find(|result| !result.is_local).filter(|_| now.is_east_of_utc());

    let mut streak = 0;
    let mut next = now.today;
    for result in counted() {
        let forgiven = u32::from(Some(result) == last_by_utc);
        if result.day.after(1 + forgiven) < next {
            break;
        }
        streak += 1;
        next = result.day;
    }
    streak
}
