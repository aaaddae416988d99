//! One challenge a day, the same for everyone.

use std::fmt;

use super::{Rules, description};

/// Frozen, like the way a date picks from it: a past day's challenge never changes.
/// New challenges need a new list that starts on a date still to come.
const CHALLENGES: [&str; 13] = [
    "goal: 60s\nfoods: 3\nbonus: on",
    "goal: 25\nmaze: courtyard",
    "portals: 2\nbricks: on",
    "goal: 90s\nflip: on\nfoods: 2",
    "goal: 30\nedges: wrap\nmaze: pinwheel\ntick: 115",
    "goal: 60s\nflee: on\nfoods: 5",
    "board: 12x12\npoison: on\nbonus: on\ngrow: 2",
    "goal: 20\ndark: on\nmaze: orchard",
    "goal: 90s\nmaze: random\nportals: 1\nfoods: 2",
    "tick: 160\nspeedup: 3\nedges: wrap\nbricks: on",
    "goal: 20\nmaze: rooms\nedges: wrap\nfoods: 2",
    "goal: 60s\nboard: 21x19\nreach: on\nfoods: 6\npoison: on\ntick: 100",
    "goal: 25\nmaze: slalom\nportals: 2",
];

/// A day in UTC, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub u32);

impl Day {
    pub fn at(unix_ms: u64) -> Self {
        Self((unix_ms / 86_400_000) as u32)
    }

    /// Reads `2027-01-31`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse::<u32>().ok());
        let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
        if !(1970..=9999).contains(&year) || !(1..=12).contains(&month) {
            return None;
        }
        let years: u32 = (1970..year).map(days_in_year).sum();
        let months: u32 = (1..month).map(|month| days_in_month(year, month)).sum();
        (1..=days_in_month(year, month)).contains(&day).then(|| Self(years + months + day - 1))
    }

    pub fn before(self, days: u32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    /// The day's challenge, seed included.
    pub fn rules(self) -> Rules {
        let challenge = CHALLENGES[self.0 as usize % CHALLENGES.len()];
        let text = format!("{challenge}\nseed: {}", u64::from(self.0) * 7_919 + 1);
        let reading = description::read_resolved(&text);
        reading.and_then(description::Reading::validate).expect("every challenge is tested")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut year, mut month, mut day) = (1970, 1, self.0);
        while day >= days_in_year(year) {
            day -= days_in_year(year);
            year += 1;
        }
        while day >= days_in_month(year, month) {
            day -= days_in_month(year, month);
            month += 1;
        }
        write!(f, "{year}-{month:02}-{:02}", day + 1)
    }
}

fn days_in_year(year: u32) -> u32 {
    337 + days_in_month(year, 2)
}

fn days_in_month(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
