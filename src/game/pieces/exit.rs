//! The exit: a wall until the food is gone, and then the way to win.

use crate::{
    game::{Events, Game, Snake, Tile},
    rules::Goal,
};

impl Game {
    /// Whether a head may enter an exit. With another goal there is none.
    pub(crate) fn is_exit_open(&self) -> bool {
        self.setup().goal == Goal::Exit && self.food_cells().is_empty()
    }
}

/// Tells of the meal that has opened it.
pub fn open(game: &Game, meal: u32, events: &mut Events) {
    events.exit_opened = meal > 0 && game.is_exit_open();
}

pub fn is_reached_by(game: &Game, snake: &Snake) -> bool {
    game.tile(snake.head()) == Some(Tile::Exit)
}
