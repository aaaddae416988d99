//! Where things are, for the `data-` attributes that are a part of the page's interface.

use crate::{
    game::{Game, Spot, Tile},
    grid::{Cell, CellSet},
    shapes::list,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Facts {
    pub foods: CellSet,
    pub poisons: CellSet,
    pub bonus: Option<Cell>,
    pub pieces: CellLists,
}

impl Facts {
    pub fn of(game: &Game) -> Self {
        Self {
            foods: game.food_cells().clone(),
            poisons: game.poison_cells().clone(),
            bonus: game.bonus(),
            pieces: CellLists::of(game),
        }
    }
}

/// Each is written as `3,4 9,1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellLists {
    pub keys: String,
    pub locks: String,
    pub boxes: String,
    pub holes: String,
    pub patrols: String,
    /// Those that are shut.
    pub gates: String,
}

impl CellLists {
    pub fn of(game: &Game) -> Self {
        if !game.has_pieces() {
            return Self::default();
        }
        let spots: Vec<(Cell, Spot)> = game.spots().collect();
        let cells = |holds: &dyn Fn(Spot) -> bool| list(spots.iter().filter(|it| holds(it.1)).map(|it| it.0));
        let tiles = |tile| cells(&|spot| spot.tile == Some(tile));
        Self {
            keys: tiles(Tile::Key),
            locks: tiles(Tile::Lock),
            boxes: cells(&|spot| spot.has_box()),
            holes: tiles(Tile::Hole),
            patrols: cells(&|spot| spot.mover.is_some() && !spot.has_box()),
            gates: list(game.shut_gates()),
        }
    }
}
