//! `locks`: each food appears locked up, and its key lies elsewhere.

use super::{frontier::Frontier, sites::sites};
use crate::{
    game::{Chance, Game, Snake, Stream, Tile, ground::Item},
    grid::{Cell, Direction},
};

/// A key lies at least this far from every locked food and every head, where the board allows.
const ERRAND: usize = 4;

/// Sees to it that every snake has a key for each locked food, or can walk to one. So a snake
/// that sits on its keys, or dies with them, starves nobody.
pub fn provide_keys(game: &mut Game) {
    if !game.setup().locks {
        return;
    }
    let fewest_carried = game.living().map(Snake::keys).min().unwrap_or(u32::MAX);
    let wanted = locked_foods(game).count().saturating_sub(fewest_carried as usize);
    if wanted == 0 {
        return;
    }
    let walk = walk_from_heads(game);
    let lying = game.cells_of(Tile::Key).filter(|&key| walk.has_seen(key)).count();
    for nth in lying..wanted {
        if let Some(cell) = key_site(game, &walk, nth) {
            game.ground.take(Item::Food, cell);
            game.ground.set_tile(cell, Some(Tile::Key));
        } else if let Some(food) = { locked_foods(game).next() } {
            game.ground.set_tile(food, None);
        }
    }
}

fn locked_foods(game: &Game) -> impl Iterator<Item = Cell> + '_ {
    game.cells_of(Tile::Lock).filter(|&cell| game.food_cells().contains(cell))
}

fn key_site(game: &Game, walk: &Frontier, nth: usize) -> Option<Cell> {
    let mut chance = Chance::new(game.seed, Stream::Keys, u64::from(game.eaten) << 8 | nth as u64);
    let cells = sites(game, game.setup().margin);
    let will_do = |cell| walk.has_seen(cell) && game.spot(cell).is_bare();
    let is_an_errand = |cell: Cell| {
        locked_foods(game).chain(game.living().map(Snake::head)).all(|other| other.distance(cell) >= ERRAND)
    };
    let far = chance.try_for(game, cells, &|cell| will_do(cell) && is_an_errand(cell));
    far.or_else(|| chance.pick_where(game, cells, will_do))
}

/// Where some head can get to without a key or a push.
fn walk_from_heads(game: &Game) -> Frontier {
    let mut frontier = Frontier::new(game.board().size());
    game.living().for_each(|snake| frontier.add(snake.head(), snake.heading()));
    while let Some((cell, _)) = frontier.take() {
        for way in Direction::ALL {
            if let Some(next) = game.walk(cell, way).filter(|&next| !frontier.has_seen(next)) {
                frontier.add(next, way);
            }
        }
    }
    frontier
}
