//! The time and the player's date. The store is told them, and reads no clock.

use crate::rules::daily::Day;

pub(super) const MINUTE_MS: u64 = 60_000;
pub(super) const HOUR_MS: u64 = 60 * MINUTE_MS;
pub(super) const DAY_MS: u64 = 24 * HOUR_MS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Now {
    pub unix_ms: u64,
    /// The date where the player is.
    pub today: Day,
    utc_offset_minutes: i32,
}

impl Now {
    /// The offset is positive east of Greenwich.
    pub fn new(unix_ms: u64, utc_offset_minutes: i32) -> Self {
        let local_ms = unix_ms.saturating_add_signed(i64::from(utc_offset_minutes) * MINUTE_MS as i64);
        Self { unix_ms, today: Day::at(local_ms), utc_offset_minutes }
    }

    /// The latest date that has begun anywhere, which is at UTC+14.
    pub fn latest_day(self) -> Day {
        Day::at(self.unix_ms.saturating_add(14 * HOUR_MS))
    }

    pub(super) fn earlier(self, ms: u64) -> Self {
        Self::new(self.unix_ms.saturating_sub(ms), self.utc_offset_minutes)
    }

    pub(super) fn is_east_of_utc(self) -> bool {
        self.utc_offset_minutes > 0
    }

    /// Milliseconds since `date`, or none if that is still to come.
    pub(super) fn since(self, date: u64) -> u64 {
        self.unix_ms.saturating_sub(date)
    }
}
