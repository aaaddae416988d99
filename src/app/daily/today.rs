//! Today's challenge, and the calendar of past ones.

use super::{medals::Target, puzzle};
use crate::{
    app::page::Page,
    formats::{Best, Route},
    rules::daily::{DailyPuzzle, Day, Medal, Series},
    store::{Now, Records},
    words as w,
    words::{Phrase, ToPhrase},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Today {
    pub day: Day,
    /// The day's best, once it has been played.
    pub best: Option<String>,
    pub streak: u32,
    pub targets: Vec<Target>,
}

impl Today {
    pub fn of(records: &Records, now: Now) -> Self {
        let day = now.today;
        let targets = Target::all(day.targets(), records.day(day).map_or(0, |result| result.score));
        Self { day, best: best(records, day), streak: records.streak(now), targets }
    }

    /// Whether it has added to the streak.
    pub fn is_done(&self) -> bool {
        self.best.is_some() && (self.targets[0].is_won || !self.day.needs_a_medal())
    }

    /// How it stands, in a few words.
    pub fn state(&self) -> Phrase {
        let Some(best) = &self.best else { return w::DAILY_WAITING.phrase() };
        match self.targets.iter().rfind(|target| target.is_won) {
            Some(won) => w::MEDAL_WITH.fill(&[&won.medal, best]),
            None if self.is_done() => w::DAILY_DONE.fill(&[best]),
            None => self.targets[0].phrase(),
        }
    }
}

impl Page {
    pub fn today(&self) -> Today {
        Today::of(&self.records, self.now)
    }
}

fn best(records: &Records, day: Day) -> Option<String> {
    let Best { score, time_ms } = records.best_of_day(day)?;
    Some(time_ms.map_or(score.to_string(), w::duration))
}

/// One month of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Month {
    pub first: Day,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CalendarDay {
    pub day: Day,
    pub best: Option<String>,
    pub medal: Option<Medal>,
    /// Of a puzzle that has been solved.
    pub stars: u8,
    /// It was played, and is short of a medal.
    pub is_short: bool,
    pub is_today: bool,
    /// `None` for a day that has not come, or had no puzzle.
    pub route: Option<Route>,
}

impl ToPhrase for CalendarDay {
    fn phrase(&self) -> Phrase {
        let parts = [
            Some(self.day.phrase()),
            self.best.as_ref().map(ToPhrase::phrase),
            self.medal.as_ref().map(ToPhrase::phrase),
            (self.stars > 0).then(|| w::STARS_OF.fill(&[&self.stars, &3_u8])),
        ];
        Phrase::joined(parts.into_iter().flatten(), " · ")
    }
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

    pub fn days(self, series: Series, records: &Records, today: Day) -> Vec<CalendarDay> {
        let days = (self.first.0..self.next().first.0).map(Day);
        days.map(|day| CalendarDay::of(series, day, records, today)).collect()
    }
}

impl CalendarDay {
    fn of(series: Series, day: Day, records: &Records, today: Day) -> Self {
        let (is_today, date) = (day == today, Some(day).filter(|&day| day != today));
        let once_come = |route: Route| (day <= today).then_some(route);
        let blank = Self { day, best: None, medal: None, stars: 0, is_short: false, is_today, route: None };
        match (series, DailyPuzzle::on(day)) {
            (Series::Runs, _) => {
                let medal = records.day(day).and_then(|result| day.targets().medal(result.score));
                let is_short = medal.is_none() && day.needs_a_medal();
                Self {
                    best: best(records, day),
                    medal,
                    is_short,
                    route: once_come(Route::Daily(date)),
                    ..blank
                }
            }
            (Series::Puzzles, Some(daily)) => {
                let stars =
                    records.solved(day).map_or(0, |solved| puzzle::stars(daily.rules().setup(), solved.best));
                Self { stars, route: once_come(Route::Puzzle(date)), ..blank }
            }
            (Series::Puzzles, None) => blank,
        }
    }
}
