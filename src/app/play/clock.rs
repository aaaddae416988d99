//! The clock that drives the game. `ui/hooks/clock.rs` runs an interval for it.

use super::metronome::{Metronome, Timer};
use crate::{
    app::page::{Event, Page},
    session::Action,
};

/// Many steps in one tick stop here, so that the frame is never held up.
const STEPPING_BUDGET_MS: u64 = 6;

/// The interval has fired.
pub(crate) struct Tick;

impl Event for Tick {
    const IS_FREQUENT: bool = true;

    fn apply(self, page: &mut Page) {
        let Some(metronome) = &mut page.metronome else { return };
        let start = page.browser.steady_ms();
        let (steps, period_ms) = (page.session.game().steps(), page.session.period_ms());
        for made in 0..metronome.beat(start) * page.session.steps_per_period() {
            let must_stop = || {
                page.session.period_ms() != period_ms
                    || page.browser.steady_ms() - start >= STEPPING_BUDGET_MS
            };
            if made > 0 && must_stop() {
                break;
            }
            page.act(Action::Tick);
        }
        // Several steps in one tick are too quick to glide through.
        if page.session.game().steps() > steps + 1 {
            page.session.stepped_at = None;
        }
    }
}

impl Page {
    /// The interval that should be running.
    pub fn timer(&self) -> Option<Timer> {
        self.metronome.map(|metronome| metronome.timer)
    }

    /// Only a new game or a new period starts the clock anew, so a key never delays a step.
    pub(crate) fn set_metronome(&mut self) {
        // A room keeps its own time.
        let period_ms = self.session.period_ms().filter(|_| !self.session.is_in_room());
        let wanted = period_ms.map(|period_ms| (self.session.id, period_ms));
        if wanted != self.timer().map(|timer| (timer.game, timer.period_ms)) {
            self.metronome =
                wanted.map(|(game, period_ms)| Metronome::new(game, period_ms, self.browser.steady_ms()));
        }
    }
}
