//! The play screen: what the page does as a game goes on, and what stands round the board.

mod actions;
pub(crate) mod announcement;
mod best;
pub(crate) mod best_run;
mod clock;
pub(crate) mod exit;
pub(crate) mod introduction;
pub(crate) mod metronome;
pub(crate) mod names;
pub(crate) mod next;
pub(crate) mod offers;
pub(crate) mod outcome;
pub(crate) mod pace;
pub(crate) mod report;
pub(crate) mod result;
pub(crate) mod saving;
pub(crate) mod scores;
pub(crate) mod screen;
pub(super) mod sight;

pub(crate) use clock::Tick;
