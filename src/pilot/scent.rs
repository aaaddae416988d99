//! How a rival finds food that is out of its sight, on a board that is too large to survey in every step.

use super::flood::{NEVER, flood};
use crate::{
    game::{Game, Snake, Tile},
    grid::Cell,
};

/// The steps from each cell to something worth having, as far as a snake's head.
pub(super) struct Scent(Vec<u16>);

impl Scent {
    pub fn new(game: &Game, snake: &Snake) -> Self {
        let has_key = snake.keys() > 0;
        let foods = game.foods().filter(|&food| has_key || game.tile(food) != Some(Tile::Lock));
        let sources = foods.chain(game.cells_of(Tile::Key).filter(|_| !has_key)).collect();
        let sides: Vec<Cell> = game.board().exits(snake.head()).collect();
        Self(flood(game, sources, &|cell, _| sides.contains(&cell)))
    }

    /// Counting the step on to `cell`.
    pub fn steps_from(&self, game: &Game, cell: Cell) -> Option<u16> {
        Some(self.0[game.board().size().index(cell)]).filter(|&steps| steps != NEVER).map(|steps| steps + 1)
    }
}
