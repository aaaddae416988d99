//! `arrows`: each meal leaves a few one-ways round the next food, and the oldest go.

use super::sites::{sites, suits_wall};
use crate::{
    game::{Chance, Game, Stream, Tile, ground::Item},
    grid::{Cell, Direction},
};

const PER_MEAL: u32 = 2;
/// The board keeps one for this many cells.
const CELLS_PER_ARROW: usize = 30;
/// Scattered at random they would seldom be met. This near a food, they decide the way to it.
const NEAR_FOOD: usize = 3;

pub fn lay(game: &mut Game, meal: u32) {
    if !game.setup().arrows {
        return;
    }
    let kept = (game.board().size().area() / CELLS_PER_ARROW).clamp(PER_MEAL as usize, game.arrows.len());
    // However many foods a step eats, it lays one meal's arrows.
    let first = (game.eaten - meal) * PER_MEAL;
    for arrow in first..first + PER_MEAL {
        let slot = arrow as usize % kept;
        if let Some(oldest) = game.arrows[slot].take() {
            game.ground.set_tile(oldest, None);
        }
        if let Some((cell, way)) = site(game, &mut Chance::new(game.seed, Stream::Arrows, arrow.into())) {
            game.ground.take(Item::Food, cell);
            game.ground.set_tile(cell, Some(Tile::OneWay(way)));
            game.arrows[slot] = Some(cell);
        }
    }
}

/// An arrow goes only where a wall could, so every way that it bars has a way round.
fn site(game: &Game, chance: &mut Chance) -> Option<(Cell, Direction)> {
    let cells = sites(game, false);
    let food = game.food_cells().nth(chance.below(game.food_cells().len()));
    let way = Direction::ALL[chance.below(4)];
    // A head on it can't turn, so it must not be led straight at a wall.
    let ahead = |cell| game.walk(cell, way);
    let leads_somewhere =
        |cell| ahead(cell).and_then(ahead).is_some() && game.walk(cell, way.opposite()).is_some();
    let suits = |cell| leads_somewhere(cell) && suits_wall(game, cell);
    let is_near = |cell: Cell| food.is_some_and(|food| food.distance(cell) <= NEAR_FOOD);
    let near = chance.pick_where(game, cells, |cell| is_near(cell) && suits(cell));
    Some((near.or_else(|| chance.try_for(game, cells, &suits))?, way))
}
