use std::fmt;

use super::Game;
use crate::rules::{Map, Mark};

impl Game {
    /// The board as a map. Snakes that play went on without are left out.
    pub(crate) fn to_map(&self) -> Map {
        let board = self.board();
        let mut map = Map::new(board.size());
        map.fill(board.walls().iter(), Mark::Wall);
        map.fill(self.foods(), Mark::Food);
        map.fill(self.poisons(), Mark::Poison);
        for (pair, ends) in Mark::PORTAL_PAIRS.cycle().zip(board.portals()) {
            map.fill(*ends, Mark::Portal(pair));
        }
        let shown = || self.snakes.iter().enumerate().filter(|(_, snake)| !snake.is_cleared);
        for (_, snake) in shown() {
            for behind in (1..snake.length()).rev() {
                map.set(snake.segment(behind).cell, Mark::Body(snake.segment(behind - 1).entered));
            }
        }
        // A survivor's head may be on the tail of a snake that crashed in the last step.
        shown().for_each(|(index, snake)| map.set(snake.head(), Mark::Head(index as u8)));
        map
    }
}

impl fmt::Display for Game {
    /// Draws the board with the symbols of a map, which has none for a bonus.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_map().fmt(f)
    }
}
