//! A game as a player wrongly takes it to be, for bots that are meant to miss things.

use super::{Game, ground::Item};
use crate::{
    grid::{Board, CellSet},
    rules::{Rules, Setup},
};

impl Game {
    /// With food on those of `cells` that have some or have room for it, and nowhere else.
    pub(crate) fn with_foods(&self, cells: &CellSet) -> Self {
        let mut game = self.clone();
        for food in self.foods().filter(|&food| !cells.contains(food)) {
            game.ground.take(Item::Food, food);
        }
        for cell in cells.iter().filter(|&cell| self.ground.is_vacant(cell)) {
            game.ground.put(Item::Food, cell);
        }
        game
    }

    pub(crate) fn with_portals_walled_up(&self) -> Self {
        let mut board = Board::new(self.board().size(), self.board().wraps());
        board
            .size()
            .cells()
            .filter(|&cell| !self.board().is_open(cell))
            .for_each(|cell| board.add_wall(cell));
        let mut game = self.clone();
        game.ground.board = board;
        game
    }

    pub(crate) fn with_tame_food(&self) -> Self {
        let rules = Rules::new(Setup { shy: false, ..self.setup().clone() }).expect("it was playable");
        Self { rules, ..self.clone() }
    }
}
