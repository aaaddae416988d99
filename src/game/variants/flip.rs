//! `flip`: head and tail swap after each food.

use crate::{
    game::{Events, Game, Snake, Tile},
    grid::{Cell, Direction},
};

/// A flipped snake that can last this many steps is not in a certain crash.
const HORIZON: usize = 12;
/// For this many steps a patrol is certain to be within a cell of where it is.
const PATROL_STEPS: usize = 2;

pub fn turn_round(game: &mut Game, events: &mut Events) {
    if !game.setup().flip {
        return;
    }
    for (index, snake) in game.snakes.iter().enumerate().filter(|&(index, _)| events.ate[index] > 0) {
        let mut escape = Escape { game, snake, route: [snake.tail(); HORIZON + 1] };
        events.flipped[index] = escape.exists(0, snake.flipped_heading());
    }
    for (snake, _) in game.snakes.iter_mut().zip(events.flipped).filter(|&(_, flipped)| flipped) {
        snake.flip();
    }
}

/// A search for any way on from the tail, as if it were the head.
struct Escape<'a> {
    game: &'a Game,
    snake: &'a Snake,
    /// The cell that the new head is on after each step.
    route: [Cell; HORIZON + 1],
}

impl Escape<'_> {
    fn exists(&mut self, steps: usize, heading: Direction) -> bool {
        steps == HORIZON
            || heading.onward().into_iter().any(|way| {
                let next = self.game.walk(self.route[steps], way);
                next.is_some_and(|cell| {
                    self.route[steps + 1] = cell;
                    !self.is_blocked(cell, steps + 1) && self.exists(steps + 1, way)
                })
            })
    }

    fn is_blocked(&self, cell: Cell, steps: usize) -> bool {
        let (setup, snake) = (self.game.setup(), self.snake);
        // Other snakes are only certain to be where they are for one step.
        if steps == 1 && self.game.is_covered(cell) && snake.segments_on(cell) == 0 {
            return true;
        }
        let is_trodden = self.game.is_covered(cell) || self.route[1..steps].contains(&cell);
        let meets_patrol = || self.game.patrols().iter().any(|patrol| patrol.cell.distance(cell) <= 1);
        if is_trodden && self.game.tile(cell) == Some(Tile::Ice) || steps <= PATROL_STEPS && meets_patrol() {
            return true;
        }
        let meals = self.route[1..=steps].iter().filter(|&&on| self.game.food_cells().contains(on)).count();
        let held = snake.owed as usize + meals + usize::from(setup.solid_tail);
        // The old head is the new tail, so the body leaves its cells head first.
        let left = steps.saturating_sub(held);
        let on_old_body = snake.segments_on(cell) > 0 && !snake.cells().take(left).any(|gone| gone == cell);
        let left_of_route = left.saturating_sub(snake.length());
        let on_new_body = self.route[1..steps].iter().skip(left_of_route).any(|&on| on == cell);
        !setup.pass && (on_old_body || on_new_body)
    }
}
