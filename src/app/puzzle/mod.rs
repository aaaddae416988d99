//! Hints, and the questions to the solver behind them.

mod events;
pub(crate) mod search;

pub(crate) use events::{PuzzleEvent, PuzzleModel};
