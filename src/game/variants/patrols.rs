//! `patrols`: every fifth food adds one.

use super::sites::{has_way_round, sites, suits_wall};
use crate::{
    game::{Chance, Game, Stream, ground::Item},
    grid::{Cell, Direction},
    rules::Setup,
};

const EVERY: u32 = 5;
const CELLS_PER_PATROL: usize = 40;
const MOST: usize = 24;
/// A patrol comes to meet a head, so it starts further off than a wall may.
const WARNING: usize = 5;
/// A shorter beat would make it little more than a wall.
const SHORTEST_BEAT: usize = 4;

/// How many patrols meals may add.
pub fn most(setup: &Setup) -> usize {
    if setup.patrols { (setup.size.area() / CELLS_PER_PATROL).clamp(1, MOST) } else { 0 }
}

pub fn add(game: &mut Game, meal: u32) {
    if !game.ground.tiles.has_room_for_patrol() || !game.reached_multiple(EVERY, meal) {
        return;
    }
    let nth = game.eaten / EVERY;
    let mut chance = Chance::new(game.seed, Stream::Patrols, nth.into());
    // They go across and down by turns, so that they weave a net.
    let ways = if nth.is_multiple_of(2) {
        [Direction::Down, Direction::Right]
    } else {
        [Direction::Right, Direction::Down]
    };
    let site = ways.into_iter().find_map(|way| {
        Some((chance.try_for(game, sites(game, false), &|cell| suits(game, cell, way))?, way))
    });
    if let Some((cell, way)) = site {
        game.ground.take(Item::Food, cell);
        game.ground.add_patrol(cell, way);
    }
}

fn suits(game: &Game, cell: Cell, way: Direction) -> bool {
    let line = |cell: Cell, way: Direction| match way {
        Direction::Left | Direction::Right => (true, cell.y),
        Direction::Up | Direction::Down => (false, cell.x),
    };
    !game.board().size().is_on_rim(cell)
        && game.living().all(|snake| snake.head().distance(cell) > WARNING)
        && game.patrols().iter().all(|other| line(other.cell, other.heading) != line(cell, way))
        && suits_wall(game, cell)
        && has_wide_beat(game, cell, way)
}

/// Whether a snake can get past the patrol wherever it is, from wall to wall.
fn has_wide_beat(game: &Game, cell: Cell, way: Direction) -> bool {
    let board = game.board();
    let onward = |way: Direction| {
        let ahead = move |&from: &Cell| {
            board.shifted(from, way.offset()).filter(|&to| to != cell && board.is_open(to))
        };
        std::iter::successors(ahead(&cell), ahead)
    };
    let beat = || onward(way).chain(onward(way.opposite()));
    beat().count() + 1 >= SHORTEST_BEAT && beat().all(|on| has_way_round(board, on))
}
