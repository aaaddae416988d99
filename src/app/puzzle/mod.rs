//! Puzzles: their buttons, their saved positions, and the questions to the solver behind hints.

mod events;
mod position;
pub(crate) mod reading;
pub(crate) mod search;

pub(crate) use events::{PuzzleEvent, PuzzleModel};
