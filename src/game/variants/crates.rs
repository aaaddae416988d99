//! `boxes`: each food appears in a box, which opens on a plate. Here such a box is called a crate.

use super::{
    frontier::Frontier,
    sites::{are_sides_joined, suits_wall},
};
use crate::{
    game::{Chance, Events, Game, Mover, Spot, Stream, Tile, ground::Item},
    grid::{Cell, Direction},
};
use std::ops::RangeInclusive;

/// How far a plate is from the crate that it comes with. Further than this, pushing is a chore.
const HAUL: RangeInclusive<usize> = 2..=4;
/// A crate that can be pushed to this many places is taken to be loose, which bounds the search.
const MOST_PLACES: usize = 1200;
/// How many sites a stuck crate tries before it gives up, and opens where it is.
const MOVES_TRIED: usize = 4;

/// Whether a crate on `cell` can be pushed every way, so that it never starts against a wall.
pub fn has_elbow_room(game: &Game, cell: Cell) -> bool {
    game.board().ring(cell).iter().all(|around| around.is_some_and(|at| game.board().is_open(at)))
}

/// Puts the food on `cell` in a crate, if there can be a plate that it can be pushed to.
pub fn pack(game: &mut Game, cell: Cell) -> bool {
    let pushes = pushes(game, cell, None, &|_| false);
    if spare_plates(game).count() <= crates(game).count() {
        let Some(plate) = plate_site(game, cell, &pushes) else { return false };
        game.ground.set_tile(plate, Some(Tile::Plate));
    } else if !spare_plates(game).any(|plate| pushes.has_seen(plate)) {
        return false;
    }
    game.ground.set_mover(cell, Some(Mover::Box));
    true
}

/// Opens each crate that has been pushed on to a plate. A plate that is not the map's goes with it.
pub fn open(game: &mut Game, events: &mut Events) {
    for index in (0..game.snakes.len()).filter(|&index| events.pushed[index]) {
        let snake = &game.snakes[index];
        let Some(cell) = game.board().exit(snake.head(), snake.heading()) else { continue };
        if game.food_cells().contains(cell) && game.tile(cell) == Some(Tile::Plate) {
            game.ground.set_mover(cell, None);
            if is_spare(game, cell) {
                game.ground.set_tile(cell, None);
            }
            events.unboxed[index] = true;
        }
    }
}

/// Moves each crate that can no longer be brought to a plate, and clears away the plates left over.
pub fn rescue(game: &mut Game, events: &mut Events) {
    if !game.setup().boxes {
        return;
    }
    let mut next = crates(game).next();
    while let Some(cell) = next {
        if is_stuck(game, cell) {
            relocate(game, cell);
            events.box_moved = true;
        }
        let after = game.board().size().index(cell);
        next = crates(game).find(|&other| game.board().size().index(other) > after);
    }
    while let Some(plate) = { spare_plates(game).nth(crates(game).count()) } {
        game.ground.set_tile(plate, None);
    }
}

fn crates(game: &Game) -> impl Iterator<Item = Cell> + '_ {
    game.boxes().filter(|&cell| game.food_cells().contains(cell))
}

/// The plates that came with crates.
fn spare_plates(game: &Game) -> impl Iterator<Item = Cell> + '_ {
    game.cells_of(Tile::Plate).filter(|&cell| is_spare(game, cell))
}

fn is_spare(game: &Game, plate: Cell) -> bool {
    game.setup().piece_at(plate).is_none_or(|piece| !piece.has_plate())
}

fn plate_site(game: &Game, cell: Cell, pushes: &Frontier) -> Option<Cell> {
    let size = game.board().size();
    let mut chance =
        Chance::new(game.seed, Stream::Plates, u64::from(game.eaten) << 16 | size.index(cell) as u64);
    let suits = |plate: Cell| {
        HAUL.contains(&plate.distance(cell)) && pushes.has_seen(plate) && has_elbow_room(game, plate)
    };
    chance.pick_where(game, game.ground.free(), suits)
}

fn is_stuck(game: &Game, cell: Cell) -> bool {
    let pusher = game.living().find(|snake| game.board().exit(snake.head(), snake.heading()) == Some(cell));
    let is_plate = |place| game.tile(place) == Some(Tile::Plate);
    let pushes = pushes(game, cell, pusher.map(|snake| snake.heading()), &is_plate);
    pushes.is_exhausted() && !game.cells_of(Tile::Plate).any(|plate| pushes.has_seen(plate))
}

/// The crate takes its food along, and its lock if it has one.
fn relocate(game: &mut Game, from: Cell) {
    let Spot { tile, .. } = game.spot(from);
    let lock = tile.filter(|&tile| tile == Tile::Lock);
    game.ground.set_mover(from, None);
    game.ground.set_tile(from, tile.filter(|_| lock.is_none()));
    let mut chance = Chance::new(game.seed, Stream::Crates, game.steps.into());
    for _ in 0..MOVES_TRIED {
        let suits = |cell| has_elbow_room(game, cell) && suits_wall(game, cell);
        let is_handy = |cell| spare_plates(game).any(|plate| HAUL.contains(&plate.distance(cell)));
        let cells = game.ground.free();
        let handy = chance.try_for(game, cells, &|cell| is_handy(cell) && suits(cell));
        let Some(to) = handy.or_else(|| chance.try_for(game, cells, &suits)) else { return };
        if pack(game, to) {
            game.ground.take(Item::Food, from);
            game.ground.put(Item::Food, to);
            return game.ground.set_tile(to, lock);
        }
    }
}

/// Everywhere that a crate on `start` can be pushed to, with the snakes out of the way. A head can
/// always push on, as one that is `facing` it can; to push another way it must be able to go round.
/// The search ends early at a place that `is_enough`.
fn pushes(game: &Game, start: Cell, facing: Option<Direction>, is_enough: &dyn Fn(Cell) -> bool) -> Frontier {
    let board = game.board();
    let bears_head = |cell: Cell| {
        cell == start
            || board.is_open(cell) && game.spot(cell).is_thoroughfare() && !game.poison_cells().contains(cell)
    };
    let bears_crate = |cell: Cell| {
        cell == start || bears_head(cell) && !game.ground.has_item(cell) && game.tile(cell) != Some(Tile::Key)
    };
    let mut frontier = Frontier::new(board.size());
    let mut place = Some((start, facing));
    for _ in 0..MOST_PLACES {
        let Some((cell, last_push)) = place else { break };
        let can_go_round = are_sides_joined(board.ring(cell).map(|around| around.is_some_and(bears_head)));
        for way in Direction::ALL {
            let has_footing =
                can_go_round && board.shifted(cell, way.opposite().offset()).is_some_and(bears_head);
            if let Some(next) = board.exit(cell, way)
                && (has_footing || last_push == Some(way))
                && bears_crate(next)
            {
                frontier.add(next, way);
            }
        }
        place = frontier.take().filter(|&(cell, _)| !is_enough(cell)).map(|(cell, way)| (cell, Some(way)));
    }
    frontier
}
