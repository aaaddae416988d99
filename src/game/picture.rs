use std::fmt;

use super::{Game, Spot, Tile};
use crate::{
    grid::Direction,
    rules::{Map, Mark, Piece},
};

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
        self.spots().for_each(|(cell, spot)| map.set(cell, mark(spot)));
        for patrol in self.patrols() {
            let is_across = matches!(patrol.heading, Direction::Left | Direction::Right);
            map.set(
                patrol.cell,
                Mark::Piece(if is_across { Piece::PatrolAcross } else { Piece::PatrolUpDown }),
            );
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

/// Patrols aside.
fn mark(spot: Spot) -> Mark {
    Mark::Piece(match (spot.tile, spot.has_box()) {
        (Some(Tile::Lock), _) => Piece::Lock,
        (Some(Tile::Plate), true) => Piece::BoxOnPlate,
        (_, true) => Piece::Box,
        (None, _) => return Mark::Open,
        (Some(Tile::Hole), _) => return Mark::Wall,
        (Some(Tile::Key), _) => Piece::Key,
        (Some(Tile::Plate), _) => Piece::Plate,
        (Some(Tile::Gate), _) => Piece::Gate,
        (Some(Tile::OneWay(way)), _) => Piece::OneWay(way),
        (Some(Tile::Ice), _) => Piece::Ice,
        (Some(Tile::Exit), _) => Piece::Exit,
    })
}

impl fmt::Display for Game {
    /// Draws the board with the symbols of a map, which has none for a bonus. A hole is drawn as
    /// a wall, and a food that is shut in as its lock or its box.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_map().fmt(f)
    }
}
