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

/// Whether a wall on the free `cell` would be fair to the snakes and harmless to the board.
pub fn suits_wall(game: &Game, cell: Cell) -> bool {
    let board = game.board();
    let is_other_way_out = |&exit: &Cell| exit != cell && game.spot(exit).is_thoroughfare();
    let makes_dead_end = |beside: Cell| board.exits(beside).filter(is_other_way_out).count() < 2;
    // Next to a piece it might bar the only way to use it.
    board.ring(cell).into_iter().flatten().chain([cell]).all(|at| game.spot(at).is_bare())
        && has_way_round(board, cell)
        && !board.exits(cell).any(makes_dead_end)
        && is_clear_of_heads(game, cell)
}

/// Whether the open sides of `cell` are joined by the ring around it. Then any route through the
/// cell has a detour, so a wall on it can't cut the board in two; and no search is needed.
pub fn has_way_round(board: &Board, cell: Cell) -> bool {
    let ring = board.ring(cell);
    let is_portal = |&around: &Cell| !board.is_open(around) && !board.walls().contains(around);
    are_sides_joined(ring.map(|around| around.is_some_and(|at| board.is_open(at))))
        && !ring.iter().flatten().any(is_portal)
}

/// `open` says which cells of a [ring](Board::ring) can be walked on.
pub fn are_sides_joined(open: [bool; 8]) -> bool {
    // Sides are at the even places of the ring. Count those not joined to the next one clockwise.
    let joins_next = |side: usize| open[side + 1] && open[(side + 2) % 8];
    (0..8).step_by(2).filter(|&side| open[side] && !joins_next(side)).count() <= 1
}
