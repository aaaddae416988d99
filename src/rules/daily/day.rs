//! A date, and its challenge.

use std::fmt;

use time::{Date, Month};

use super::{Targets, recipe::Recipe, rota, targets::ROTA_TARGETS};
use crate::rules::{Rules, description};

/// The Julian day number of 1970-01-01.
const EPOCH: u32 = 2_440_588;
const SEED_STRIDE: u64 = 7_919;
const DAY_MS: u64 = 86_400_000;

/// A date, as the number of days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Day(pub u32);

impl Day {
    /// 2027-02-01. From this day on a challenge is made from its date.
    pub const FIRST_MADE: Self = Self(20_850);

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
        Self::with_seed(rules.seed()?).filter(|day| day.rules().kind() == rules.kind())
    }

    /// The day whose challenge has this seed.
    pub fn with_seed(seed: u64) -> Option<Self> {
        Some(Self(u32::try_from(seed / SEED_STRIDE).ok()?)).filter(|day| day.seed() == seed)
    }

    pub fn before(self, days: u32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    pub fn after(self, days: u32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// The Monday of its week.
    pub fn monday(self) -> Self {
        self.before(self.date().weekday().number_days_from_monday().into())
    }

    pub fn date(self) -> Date {
        let julian_day = i32::try_from(self.after(EPOCH).0).unwrap_or(i32::MAX);
        Date::from_julian_day(julian_day).unwrap_or(Date::MAX)
    }

    /// The day's challenge, seed included.
    pub fn rules(self) -> Rules {
        let challenge = match self.recipe() {
            Some(recipe) => recipe.description(self.seed()),
            None => rota::description(self.0).into(),
        };
        let text = format!("seed: {}\n{challenge}", self.seed());
        let reading = description::read_resolved(&text);
        reading.and_then(description::Reading::validate).expect("every challenge is tested")
    }

    pub fn targets(self) -> Targets {
        self.recipe().map_or(Targets(ROTA_TARGETS[rota::place(self.0)]), Recipe::targets)
    }

    /// Whether a run needs a medal to add to the streak. On earlier days any run does.
    pub fn needs_a_medal(self) -> bool {
        self >= Self::FIRST_MADE
    }

    /// Which sort of challenge it has: one of the rota's, or after those one of the themes.
    pub fn theme(self) -> usize {
        self.recipe().map_or(rota::place(self.0), |recipe| rota::COUNT + recipe.theme)
    }

    /// The key that makes the end of a week harder.
    pub fn extra_key(self) -> Option<&'static str> {
        self.recipe()?.extra_key()
    }

    fn recipe(self) -> Option<Recipe> {
        self.0.checked_sub(Self::FIRST_MADE.0).map(Recipe::nth)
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
