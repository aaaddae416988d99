//! A box: a head pushes it one cell on.

use crate::{
    game::{Events, Game, Mover, Tile, ground::Item},
    grid::{Cell, Direction},
};

impl Game {
    /// The cells that hold a box, in reading order. One that is among the foods has that food inside.
    pub(crate) fn boxes(&self) -> impl Iterator<Item = Cell> + '_ {
        self.spots().filter(|(_, spot)| spot.has_box()).map(|(cell, _)| cell)
    }

    /// Where a box on `cell` goes if it is pushed `way`, unless something other than a snake is there.
    pub(crate) fn box_destination(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let beyond = self.board().exit(cell, way)?;
        let spot = self.spot(beyond);
        let bears_a_box = match spot.tile {
            None | Some(Tile::Plate) => true,
            // Under a tail it is about to break.
            Some(Tile::Ice) => !self.is_covered(beyond),
            Some(_) => false,
        };
        (bears_a_box && spot.mover.is_none() && !self.ground.has_item(beyond)).then_some(beyond)
    }
}

/// Moves on each box that a head has just entered. That they can all move has been judged.
pub fn push(game: &mut Game, events: &mut Events) {
    for (index, snake) in game.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive()) {
        let (ground, cell) = (&mut game.ground, snake.head());
        if ground.tiles.get(cell).has_box()
            && let Some(beyond) = ground.board.exit(cell, snake.heading())
        {
            ground.set_mover(cell, None);
            ground.set_mover(beyond, Some(Mover::Box));
            if ground.take(Item::Food, cell) {
                ground.put(Item::Food, beyond);
            }
            events.pushed[index] = true;
        }
    }
}
