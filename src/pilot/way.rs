use crate::{
    game::Game,
    grid::{Cell, Direction},
};

/// The turn that takes the head of `snake` to `cell`.
pub(super) fn way_to(game: &Game, snake: usize, cell: Cell) -> Option<Direction> {
    let snake = &game.snakes()[snake];
    snake.heading().onward().into_iter().find(|&way| game.board().exit(snake.head(), way) == Some(cell))
}
