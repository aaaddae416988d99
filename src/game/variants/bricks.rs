//! `bricks`: a wall appears after every second food.

use super::sites::{is_clear_of_heads, sites};
use crate::{
    game::{Chance, Game, Stream},
    grid::{Board, Cell},
};

const EVERY: u32 = 2;

pub fn lay(game: &mut Game, meal: u32) {
    if !game.setup().bricks {
        return;
    }
    for brick in (game.eaten - meal) / EVERY..game.eaten / EVERY {
        let mut chance = Chance::new(game.seed, Stream::Bricks, brick.into());
        let site = chance.pick_where(game.board().size(), sites(game, false), |cell| suits_wall(game, cell));
        if let Some(cell) = site {
            game.ground.build_wall(cell);
        }
    }
}

/// Whether a wall on the free `cell` would be fair to the snakes and harmless to the board.
pub(super) fn suits_wall(game: &Game, cell: Cell) -> bool {
    let board = game.board();
    let makes_dead_end = |beside: Cell| board.exits(beside).filter(|&exit| exit != cell).count() < 2;
    has_way_round(board, cell) && !board.exits(cell).any(makes_dead_end) && is_clear_of_heads(game, cell)
}

/// Whether the open sides of `cell` are joined by the ring around it. Then any route through the
/// cell has a detour, so a wall on it can't cut the board in two; and no search is needed.
fn has_way_round(board: &Board, cell: Cell) -> bool {
    let ring = board.ring(cell);
    let is_portal = |&around: &Cell| !board.is_open(around) && !board.walls().contains(around);
    let open = ring.map(|around| around.is_some_and(|at| board.is_open(at)));
    // Sides are at the even places of the ring. Count those not joined to the next one clockwise.
    let joins_next = |side: usize| open[side + 1] && open[(side + 2) % 8];
    let groups = (0..8).step_by(2).filter(|&side| open[side] && !joins_next(side));
    groups.count() <= 1 && !ring.iter().flatten().any(is_portal)
}
