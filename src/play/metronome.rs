//! Keeps a game at its pace on a timer that is late. A phone that is saving power fires timers only
//! on multiples of 30 ms, which would slow every game by up to a third.

/// A timer that is this far out is left as it is.
const TOLERANCE_MS: u32 = 4;
/// A tick that is later than this was a stall, and the time is not made up.
const LONGEST_MADE_UP_MS: u64 = 60;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Metronome {
    period_ms: u32,
    due: u64,
}

/// What to do when the timer fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Beat {
    /// More than one only where the timer can't fire as often as the game steps.
    pub ticks: u32,
    /// What the timer's period should be from here on.
    pub wait_ms: u32,
}

impl Metronome {
    pub fn new(period_ms: u32, now: u64) -> Self {
        Self { period_ms, due: now + u64::from(period_ms) }
    }

    pub fn beat(&mut self, now: u64) -> Beat {
        if now.abs_diff(self.due) > LONGEST_MADE_UP_MS {
            self.due = now;
        }
        let ticks = 1 + now.saturating_sub(self.due) as u32 / self.period_ms;
        self.due += u64::from(ticks * self.period_ms);
        let wait_ms = (self.due - now) as u32;
        let is_on_time = wait_ms.abs_diff(self.period_ms) <= TOLERANCE_MS;
        Beat { ticks, wait_ms: if is_on_time { self.period_ms } else { wait_ms } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timer_that_fires_on_multiples_of_30_ms_gives_the_same_steps_in_a_minute() {
        for period_ms in [20, 50, 100, 135, 200] {
            let (mut metronome, mut wait_ms) = (Metronome::new(period_ms, 0), period_ms);
            let (mut now, mut ticks) = (0, 0);
            while now < 60_000 {
                now = (now + u64::from(wait_ms)).next_multiple_of(30);
                let beat = metronome.beat(now);
                (ticks, wait_ms) = (ticks + beat.ticks, beat.wait_ms);
            }
            assert!(ticks.abs_diff(60_000 / period_ms) <= 1, "{ticks} ticks of {period_ms} ms");
        }
    }

    #[test]
    fn a_good_timer_is_left_alone_and_a_stall_is_not_made_up() {
        let mut metronome = Metronome::new(135, 0);
        for now in [135, 272, 405, 5000, 5135] {
            assert_eq!(metronome.beat(now), Beat { ticks: 1, wait_ms: 135 }, "{now}");
        }
    }
}
