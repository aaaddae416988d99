//! `shy`: a food that a head points at dashes aside. It is caught by drawing level and turning in.

use crate::{
    game::{Events, Game, ground::Item},
    grid::{Cell, Direction, Swerve},
    rules::MAX_SNAKES,
};

/// How far off a food notices a head.
const SIGHT: usize = 4;
/// After a short dash, a snake that overshoots would pounce on it by accident.
const DASH: usize = 6;

impl Game {
    /// The food that takes fright at a head on `head` that faces `way`.
    pub(crate) fn startled_food(&self, head: Cell, way: Direction) -> Option<Cell> {
        let mut ahead = line(self, head, way).take(if self.setup().shy { SIGHT } else { 0 });
        ahead.find(|&cell| !self.ground.is_vacant(cell)).filter(|&cell| self.has_bare_food(cell))
    }
}

pub fn dash(game: &mut Game, events: &mut Events) {
    if !game.setup().shy {
        return;
    }
    let mut frights: [_; MAX_SNAKES] = std::array::from_fn(|index| {
        let snake = game.snakes.get(index).filter(|snake| snake.is_alive())?;
        Some((game.startled_food(snake.head(), snake.heading())?, snake.heading()))
    });
    // The foods go in reading order, so that it makes no difference which snake is which.
    let order = |&(food, way): &(Cell, Direction)| (food.y, food.x, way as u8);
    while let Some((food, way)) = frights.into_iter().flatten().min_by_key(order) {
        frights = frights.map(|fright| fright.filter(|&(other, _)| other != food));
        if let Some(refuge) = refuge(game, food, way) {
            game.ground.take(Item::Food, food);
            game.ground.put(Item::Food, refuge);
            events.startled = true;
        }
    }
}

/// To the side with more room, or else to the snake's right. A food with no room is cornered.
fn refuge(game: &Game, food: Cell, way: Direction) -> Option<Cell> {
    let allowed = game.ground.free_for_food(game.setup().margin);
    let run = |side| {
        let cells = line(game, food, way.swerved(side)).take(2 * DASH);
        cells.take_while(|&cell| allowed.contains(cell))
    };
    let side =
        if run(Swerve::Left).count() > run(Swerve::Right).count() { Swerve::Left } else { Swerve::Right };
    run(side).take(DASH).last()
}

/// The cells straight on from `from`, through edges and portals. It may never end.
fn line(game: &Game, from: Cell, way: Direction) -> impl Iterator<Item = Cell> + '_ {
    std::iter::successors(Some(from), move |&cell| game.board().exit(cell, way)).skip(1)
}
