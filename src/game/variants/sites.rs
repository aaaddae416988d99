//! Where the variants may put things.

use crate::{
    game::Game,
    grid::{Board, Cell, CellSet},
};

/// No wall or poison appears this many steps from a head, or nearer.
const ELBOW_ROOM: usize = 3;

/// Where a wall, a poison or a bonus may appear. `foods: all` leaves no cell free, so there it
/// takes a food's place.
pub fn sites(game: &Game, margin: bool) -> &CellSet {
    if game.setup().foods.is_some() { game.ground.free_for_food(margin) } else { game.ground.foods() }
}

pub fn is_clear_of_heads(game: &Game, cell: Cell) -> bool {
    game.living().all(|snake| {
        snake.head().distance(cell) > ELBOW_ROOM && !is_within(game.board(), snake.head(), cell, ELBOW_ROOM)
    })
}

/// Whether `steps` moves get from one cell to the other, through edges and portals too.
fn is_within(board: &Board, from: Cell, to: Cell, steps: usize) -> bool {
    from == to || steps > 0 && board.exits(from).any(|next| is_within(board, next, to, steps - 1))
}
