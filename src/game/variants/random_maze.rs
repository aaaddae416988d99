//! `maze: random`: short hedges drawn from the seed, under the same safeguards as bricks.

use super::sites::suits_wall;
use crate::{
    game::{Chance, Game, Stream},
    grid::{Cell, Direction},
    rules::Maze,
};

const CELLS_PER_HEDGE: usize = 24;
const SHORTEST_HEDGE: usize = 3;

pub fn grow(game: &mut Game) {
    if game.setup().maze != Maze::Random {
        return;
    }
    let size = game.board().size();
    let mut chance = Chance::new(game.seed, Stream::Maze, 0);
    for _ in 0..size.area() / CELLS_PER_HEDGE {
        let mut next = chance.pick_where(game, game.ground.free(), |cell| suits_hedge(game, cell, 0));
        let way = Direction::ALL[chance.below(4)];
        for _ in 0..SHORTEST_HEDGE + chance.below(3) {
            let Some(cell) = next else { break };
            game.ground.build_wall(cell);
            next = game.board().shifted(cell, way.offset()).filter(|&cell| suits_hedge(game, cell, 1));
        }
    }
}

/// A hedge touches no wall but its `own` last cell, which keeps the lanes open. On the rim it
/// would only make the board smaller.
fn suits_hedge(game: &Game, cell: Cell, own: usize) -> bool {
    let board = game.board();
    let touching = board.ring(cell).into_iter().flatten().filter(|&at| board.walls().contains(at));
    game.ground.free().contains(cell)
        && !board.size().is_on_rim(cell)
        && touching.count() == own
        && suits_wall(game, cell)
}
