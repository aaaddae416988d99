//! A player for tests that owes nothing to the autopilot, so tuning that changes no test.

use snake::{Direction, Game, Turns};

/// Heads for the nearest food and dodges what is right ahead, with a slip now and then.
pub struct Wanderer(pub u64);

impl Wanderer {
    pub fn turns(&mut self, game: &Game) -> Turns {
        std::array::from_fn(|snake| self.turn(game, snake))
    }

    fn turn(&mut self, game: &Game, index: usize) -> Option<Direction> {
        let snake = game.snakes().get(index)?;
        let first = self.below(4);
        if self.below(500) == 0 {
            return Some(Direction::ALL[first]);
        }
        let is_hungry = self.below(8) > 0;
        let distance_to_food = |&way: &Direction| {
            let to = game.board().neighbour(snake.head(), way).filter(|_| is_hungry)?;
            game.foods().chain(game.bonus()).map(|food| food.x.abs_diff(to.x) + food.y.abs_diff(to.y)).min()
        };
        let ways = (0..4).map(|turn| Direction::ALL[(first + turn) % 4]);
        ways.filter(|&way| way != snake.heading().opposite() && !game.would_crash(index, way))
            .min_by_key(distance_to_food)
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}
