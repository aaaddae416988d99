//! Today's challenge, and the calendar of past ones.

use crate::{
    rules::daily::Day,
    store::{Now, Records, record_kind},
    words as w,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Today {
    pub day: Day,
    /// The day's best, once it has been played.
    pub best: Option<String>,
    pub streak: u32,
}

impl Today {
    pub fn of(records: &Records, now: Now) -> Self {
        Self { day: now.today, best: best(records, now.today), streak: records.streak(now) }
    }
}

/// A time where the day ranks by time and was won; else a score.
fn best(records: &Records, day: Day) -> Option<String> {
    let score = records.day(day)?.score;
    let table = records.table(&record_kind(&day.rules(), Some(day)));
    let quickest =
        table.filter(|table| table.ranks_by_time).and_then(|table| table.top().first().filter(|run| run.won));
    Some(quickest.map_or(score.to_string(), |run| w::duration(run.time_ms)))
}

/// One month of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Month {
    pub first: Day,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CalendarDay {
    pub day: Day,
    pub best: Option<String>,
    pub is_today: bool,
    pub has_come: bool,
}

impl Month {
    pub fn of(day: Day) -> Self {
        Self { first: day.before(u32::from(day.date().day()) - 1) }
    }

    pub fn previous(self) -> Self {
        Self::of(self.first.before(1))
    }

    pub fn next(self) -> Self {
        Self::of(self.first.after(31))
    }

    /// The column of its first day, from 1 for Monday.
    pub fn first_column(self) -> u8 {
        self.first.date().weekday().number_from_monday()
    }

    pub fn days(self, records: &Records, today: Day) -> Vec<CalendarDay> {
        let days = (self.first.0..self.next().first.0).map(Day);
        days.map(|day| CalendarDay {
            day,
            best: best(records, day),
            is_today: day == today,
            has_come: day <= today,
        })
        .collect()
    }
}
