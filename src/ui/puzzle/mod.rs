//! What a puzzle has besides its board.

mod controls;
mod reading;

pub use {controls::PuzzleControls, reading::PuzzleInWords};
