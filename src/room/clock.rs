//! When each step is due. Every device keeps the referee's time, so all make a step at the same moment.

const BEAT_MS: i64 = 600;
const COUNTDOWN_MS: i64 = 3 * BEAT_MS;
/// A message can be late but never early, so the clock is readier to go forward than back.
const NUDGE_MS: (i64, i64) = (-20, 3);
/// A clock that is this far behind has stood still, as in a phone that slept.
const STOPPED_MS: i64 = 500;

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    /// When the countdown began, by this device's own clock.
    began: i64,
    /// The steps made before it.
    from: u32,
    tick_ms: i64,
}

impl Clock {
    pub fn new(began: i64, from: u32, tick_ms: u32) -> Self {
        Self { began, from, tick_ms: tick_ms.into() }
    }

    pub fn reading(self, now: u64) -> i64 {
        now as i64 - self.began
    }

    /// Leans towards one more word on when it `began`.
    pub fn nudge(&mut self, began: i64) {
        let error = began - self.began;
        self.began += if error < -STOPPED_MS { error } else { (error / 8).clamp(NUDGE_MS.0, NUDGE_MS.1) };
    }

    /// The beats that are left, from 3 to 0.
    pub fn countdown(self, now: u64) -> u8 {
        ((COUNTDOWN_MS - self.reading(now) + BEAT_MS - 1) / BEAT_MS).clamp(0, 3) as u8
    }

    pub fn steps_due(self, now: u64) -> u32 {
        self.from.saturating_add(self.steps_in((self.reading(now) - COUNTDOWN_MS).max(0) as u64))
    }

    pub fn steps_in(self, ms: u64) -> u32 {
        (ms / self.tick_ms as u64) as u32
    }

    /// Until the next beat or step.
    pub fn wait_ms(self, now: u64) -> u64 {
        let period = if self.countdown(now) > 0 { BEAT_MS } else { self.tick_ms };
        (period - (self.reading(now) - COUNTDOWN_MS).rem_euclid(period)) as u64
    }
}
