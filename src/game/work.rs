//! A count of what a game has cost to play, for whoever replays a stranger's run. No rule reads it.

use std::{
    fmt,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

/// Looking at a cell's pieces. Every search of the board does that as it goes, so none needs a count of its own.
pub(super) const LOOK: u64 = 1;
/// Trying a cell as the site for something.
pub(super) const TRY: u64 = 4;
/// Moving a food or a patrol, or finding that it can't move.
pub(super) const MOVE: u64 = 16;

/// Atomic only so that searches can add to it through a `&Game`, and a game can still be shared.
#[derive(Default)]
pub(super) struct Work(AtomicU64);

impl Work {
    pub fn add(&self, units: u64) {
        // Cheaper than `fetch_add`. A step has the game to itself, so none of its work is missed.
        self.0.store(self.units() + units, Relaxed);
    }

    pub fn units(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

impl Clone for Work {
    fn clone(&self) -> Self {
        Self(self.units().into())
    }
}

/// Bots and views add to the count too, so two games that are the same may differ in it.
impl fmt::Debug for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Work")
    }
}
