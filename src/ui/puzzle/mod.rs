//! What a puzzle has besides its board.

mod controls;

pub use controls::PuzzleControls;
