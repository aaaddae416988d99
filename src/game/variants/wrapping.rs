//! What `locks` and `boxes` share: which foods are shut in, and where such a food may appear.

use super::{crates, sites::suits_wall};
use crate::{
    game::{Game, Tile},
    grid::Cell,
};

/// A board has one food shut in for this many cells, at most. Any more are served bare.
const CELLS_PER_FOOD: usize = 16;
const MOST_SHUT_IN: usize = 24;

/// Whether the next food is to be shut in.
pub fn is_due(game: &Game) -> bool {
    let most = (game.board().size().area() / CELLS_PER_FOOD).min(MOST_SHUT_IN);
    let shut_in = game.spots().filter(|&(cell, spot)| spot.shuts_in() && game.food_cells().contains(cell));
    (game.setup().locks || game.setup().boxes) && shut_in.count() < most
}

/// A lock or a box can kill, so it goes only where a wall could.
pub fn suits(game: &Game, cell: Cell) -> bool {
    (!game.setup().boxes || crates::has_elbow_room(game, cell)) && suits_wall(game, cell)
}

/// Shuts in the food that has appeared on `cell`, if that is fair there. With both twists the box is
/// locked, and where no box fits there is still the lock.
pub fn wrap(game: &mut Game, cell: Cell) {
    if !is_due(game) || !suits_wall(game, cell) {
        return;
    }
    if game.setup().boxes && crates::has_elbow_room(game, cell) {
        crates::pack(game, cell);
    }
    if game.setup().locks {
        game.ground.set_tile(cell, Some(Tile::Lock));
    }
}
