//! `flee`: food wanders, and runs from a head that comes near.

use crate::{
    game::{Chance, Game, Stream, ground::Item},
    grid::{Cell, Direction, Size},
};

/// Food moves once in this many steps.
const EVERY: u32 = 3;
/// Food runs from a head this near.
const ALARM: usize = 4;
const MOST_CELLS: usize = Size::MAX_SIDE as usize * Size::MAX_SIDE as usize;

pub fn scatter(game: &mut Game) {
    if !game.setup().flee || !game.steps.is_multiple_of(EVERY) || game.ground.free().is_empty() {
        return;
    }
    let size = game.board().size();
    let mut chance = Chance::new(game.seed, Stream::Flee, game.steps.into());
    // Keeps a food that moves down or right from being met, and moved, a second time.
    let mut has_moved = [false; MOST_CELLS];
    let mut next = game.foods().next();
    while let Some(food) = next {
        if !has_moved[size.index(food)]
            && let Some(refuge) = refuge(game, food, chance.below(4))
        {
            game.ground.take(Item::Food, food);
            game.ground.put(Item::Food, refuge);
            has_moved[size.index(refuge)] = true;
        }
        next = game.ground.foods().after(food);
    }
}

/// Where the food on `cell` goes, trying the directions from the `first`.
fn refuge(game: &Game, cell: Cell, first: usize) -> Option<Cell> {
    let safety = |cell: Cell| game.living().map(|snake| snake.head().distance(cell)).min().unwrap_or(0);
    let needed = (safety(cell) + 1).min(ALARM + 1);
    let allowed = game.ground.free_for_food(game.setup().margin);
    let mut ways = (0..4).filter_map(|turn| game.board().exit(cell, Direction::ALL[(first + turn) % 4]));
    ways.find(|&to| allowed.contains(to) && safety(to) >= needed)
}
