//! One challenge a day, the same for everyone.

use std::fmt;

use time::{Date, Month};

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

/// The Julian day number of 1970-01-01.
const EPOCH: u32 = 2_440_588;
const SEED_STRIDE: u64 = 7_919;
const DAY_MS: u64 = 86_400_000;

/// A date, as the number of days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Day(pub u32);

impl Day {
    /// The date in UTC.
    pub fn at(unix_ms: u64) -> Self {
        Self((unix_ms / DAY_MS) as u32)
    }

    /// Reads `2027-01-31`, or `2027-1-31`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-');
        let year = parts.next()?.parse().ok()?;
        let month = Month::try_from(parts.next()?.parse::<u8>().ok()?).ok()?;
        let date = Date::from_calendar_date(year, month, parts.next()?.parse().ok()?).ok()?;
        u32::try_from(date.to_julian_day()).ok()?.checked_sub(EPOCH).map(Self)
    }

    /// The day whose challenge these rules and their seed are, if they are one.
    pub fn of(rules: &Rules) -> Option<Self> {
        let seed = rules.seed()?;
        let day = Self(u32::try_from(seed / SEED_STRIDE).ok()?);
        (day.seed() == seed && day.rules().kind() == rules.kind()).then_some(day)
    }

    pub fn before(self, days: u32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    pub fn after(self, days: u32) -> Self {
        Self(self.0.saturating_add(days))
    }

    pub fn date(self) -> Date {
        let julian_day = i32::try_from(self.after(EPOCH).0).unwrap_or(i32::MAX);
        Date::from_julian_day(julian_day).unwrap_or(Date::MAX)
    }

    /// The day's challenge, seed included.
    pub fn rules(self) -> Rules {
        let challenge = CHALLENGES[self.0 as usize % CHALLENGES.len()];
        let text = format!("{challenge}\nseed: {}", self.seed());
        let reading = description::read_resolved(&text);
        reading.and_then(description::Reading::validate).expect("every challenge is tested")
    }

    fn seed(self) -> u64 {
        u64::from(self.0) * SEED_STRIDE + 1
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}
