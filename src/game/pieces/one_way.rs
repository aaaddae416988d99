//! A one-way: a head enters it and leaves it only along its arrow.

use crate::{
    game::{Game, Tile},
    grid::{Cell, Direction},
};

impl Game {
    /// Whether a head on `cell` may go `way`. Where it may not, the turn is ignored.
    pub(crate) fn may_leave(&self, cell: Cell, way: Direction) -> bool {
        !matches!(self.tile(cell), Some(Tile::OneWay(only)) if only != way)
    }
}
