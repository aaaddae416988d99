//! Keeps a game at its pace on a timer that is slow. A phone that is saving power fires timers only
//! on multiples of 30 ms, which would slow every game by up to a third.

/// A timer that is this far out is left as it is.
const TOLERANCE_MS: u32 = 4;
/// A busy page delays a beat, but the next is on time again. So many long beats in a row mean a slow timer.
const LONG_BEATS_OF_A_SLOW_TIMER: u8 = 3;
/// A tick that is later than this was a stall, and the time is not made up.
const LONGEST_MADE_UP_MS: u64 = 60;

/// An interval. It is started anew whenever this changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    pub game: u64,
    pub period_ms: u32,
    /// The period, unless a slow timer has to be asked for less.
    pub wait_ms: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Metronome {
    pub timer: Timer,
    due: u64,
    last_beat: u64,
    long_beats: u8,
}

impl Metronome {
    pub fn new(game: u64, period_ms: u32, now: u64) -> Self {
        let timer = Timer { game, period_ms, wait_ms: period_ms };
        Self { timer, due: now + u64::from(period_ms), last_beat: now, long_beats: 0 }
    }

    /// Returns the ticks to make: more than one only where the timer can't fire as often as the game steps.
    pub fn beat(&mut self, now: u64) -> u32 {
        let period_ms = self.timer.period_ms;
        let was_long =
            now - std::mem::replace(&mut self.last_beat, now) > u64::from(period_ms + TOLERANCE_MS);
        if !self.is_slow() {
            self.long_beats = if was_long { self.long_beats + 1 } else { 0 };
        }
        if now.abs_diff(self.due) > LONGEST_MADE_UP_MS {
            self.due = now;
        }
        let ticks = 1 + now.saturating_sub(self.due) as u32 / period_ms;
        self.due += u64::from(ticks * period_ms);
        let wait_ms = (self.due - now) as u32;
        let makes_up = self.is_slow() && wait_ms.abs_diff(period_ms) > TOLERANCE_MS;
        self.timer.wait_ms = if makes_up { wait_ms } else { period_ms };
        ticks
    }

    fn is_slow(&self) -> bool {
        self.long_beats == LONG_BEATS_OF_A_SLOW_TIMER
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timer_that_fires_on_multiples_of_30_ms_gives_the_same_steps_in_a_minute() {
        for period_ms in [20, 50, 100, 135, 200] {
            let (mut metronome, mut now, mut ticks) = (Metronome::new(1, period_ms, 0), 0, 0);
            while now < 60_000 {
                now = (now + u64::from(metronome.timer.wait_ms)).next_multiple_of(30);
                ticks += metronome.beat(now);
            }
            assert!(ticks.abs_diff(60_000 / period_ms) <= 1, "{ticks} ticks of {period_ms} ms");
        }
    }

    #[test]
    fn a_good_timer_is_left_alone_and_a_stall_is_not_made_up() {
        let mut metronome = Metronome::new(1, 135, 0);
        for now in [135, 272, 405, 5000, 5135] {
            assert_eq!((metronome.beat(now), metronome.timer.wait_ms), (1, 135), "{now}");
        }
    }

    #[test]
    fn a_good_timer_on_a_busy_page_is_left_alone_too() {
        let mut metronome = Metronome::new(1, 135, 0);
        for (beat, late_ms) in (1..).zip([12, 25, 0, 9, 9, 30, 2, 14, 0]) {
            assert_eq!((metronome.beat(beat * 135 + late_ms), metronome.timer.wait_ms), (1, 135), "{beat}");
        }
    }
}
