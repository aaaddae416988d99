//! Geometry: cells, directions and the board that joins them.

mod board;
mod cell;
mod cell_set;
mod direction;
mod size;

pub use board::Board;
pub use cell::Cell;
pub(crate) use cell_set::CellSet;
pub use direction::Direction;
pub(crate) use direction::Swerve;
pub use size::Size;
