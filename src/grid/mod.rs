//! Geometry: cells, directions and the board that joins them.

mod board;
mod cell;
mod cell_set;
mod direction;

pub use board::Board;
pub use cell::{Cell, Size};
pub(crate) use cell_set::CellSet;
pub use direction::Direction;
pub(crate) use direction::Swerve;
