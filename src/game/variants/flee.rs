//! `flee`: food wanders, and runs from a head that comes near.

use super::sites::suits_wall;
use crate::{
    game::{Chance, Game, Stream, Tile, ground::Item, work},
    grid::{Cell, Direction, Size},
};

/// Food moves once in this many steps.
const EVERY: u32 = 3;
/// Food runs from a head this near.
const ALARM: usize = 4;

pub fn scatter(game: &mut Game) {
    if !game.setup().flee || !game.steps.is_multiple_of(EVERY) || game.ground.free().is_empty() {
        return;
    }
    game.work.add(work::MOVE * game.food_cells().len() as u64);
    let size = game.board().size();
    let mut chance = Chance::new(game.seed, Stream::Flee, game.steps.into());
    // Keeps a food that moves down or right from being met, and moved, a second time.
    let mut has_moved = [false; Size::MAX_AREA];
    let mut next = game.foods().next();
    while let Some(food) = next {
        if !has_moved[size.index(food)]
            && let Some(refuge) = refuge(game, food, chance.below(4))
            && takes_wrapping_along(game, food, refuge)
        {
            game.ground.take(Item::Food, food);
            game.ground.put(Item::Food, refuge);
            has_moved[size.index(refuge)] = true;
        }
        next = game.ground.foods().after(food);
    }
}

/// Whether the food may go. One in a box stays, and a lock goes with its food only where a wall could appear.
fn takes_wrapping_along(game: &mut Game, from: Cell, to: Cell) -> bool {
    let spot = game.spot(from);
    if spot.has_box() || !spot.shuts_in() {
        return !spot.has_box();
    }
    game.ground.set_tile(from, None);
    let may_go = suits_wall(game, to);
    game.ground.set_tile(if may_go { to } else { from }, Some(Tile::Lock));
    may_go
}

/// Where the food on `cell` goes, trying the directions from the `first`.
fn refuge(game: &Game, cell: Cell, first: usize) -> Option<Cell> {
    let safety = |cell: Cell| game.living().map(|snake| snake.head().distance(cell)).min().unwrap_or(0);
    let needed = (safety(cell) + 1).min(ALARM + 1);
    let allowed = game.ground.free_for_food(game.setup().margin);
    let mut ways = (0..4).filter_map(|turn| game.board().exit(cell, Direction::ALL[(first + turn) % 4]));
    ways.find(|&to| allowed.contains(to) && safety(to) >= needed)
}
