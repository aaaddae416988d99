//! Thin ice: a tail leaves a hole in it.

use crate::{
    game::{Tile, ground::Ground},
    grid::Cell,
};

/// Breaks any ice on the cell that a tail has left, and says whether there was some.
pub fn break_behind(ground: &mut Ground, cell: Cell) -> bool {
    let is_ice = ground.tiles.get(cell).tile == Some(Tile::Ice);
    if is_ice {
        ground.set_tile(cell, Some(Tile::Hole));
    }
    is_ice
}
