//! Gliding: a snake is drawn on its way into the cells that the last step gave it. The game never reads this.

use crate::{
    session::{Session, Status},
    shapes::WHOLE,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glide {
    began_ms: u64,
    period_ms: u32,
}

impl Glide {
    /// That of the last step, if it is one to glide through.
    pub fn of(session: &Session) -> Option<Self> {
        let began_ms = session.stepped_at.filter(|_| session.status == Status::Running)?;
        let (tick_ms, has_gravity) = (session.game().tick_ms(), session.game().setup().gravity);
        // The rest of a replay's period is for the fall.
        let period_ms = session.period_ms().filter(|&period| !has_gravity || period < tick_ms);
        Some(Self { began_ms, period_ms: period_ms.unwrap_or(tick_ms) })
    }

    /// How much of the step has been drawn at a time on the steady clock, out of [`WHOLE`].
    pub fn progress(self, now_ms: u64) -> u32 {
        now_ms.saturating_sub(self.began_ms).min(self.period_ms.into()) as u32 * WHOLE / self.period_ms
    }
}
