//! When a game ends, and who has won. This is where `goal` is judged.

use super::{Game, Outcome, Snake, pieces::exit};
use crate::rules::Goal;

impl Game {
    pub(crate) fn is_time_up(&self) -> bool {
        self.setup().time_limit_ms().is_some_and(|limit| self.elapsed_ms >= limit)
    }

    /// Who takes a round of a match. The game ends once no player is left, and then the best rival does.
    pub(crate) fn round_winner(&self) -> Option<usize> {
        let is_lost = !self.snakes[..self.setup().players.into()].iter().any(Snake::is_alive);
        let rivals = (0..self.snakes.len()).rev().filter(|&index| is_lost && self.snakes[index].is_alive());
        self.winner.or_else(|| rivals.max_by_key(|&index| self.snakes[index].score))
    }

    /// What `snake` has that counts towards a goal of foods. In a brawl it can be lost again.
    pub(crate) fn towards_goal(&self, snake: &Snake) -> u32 {
        if self.setup().is_brawl() { snake.score } else { snake.eaten }
    }
}

/// Whether no player is left, or one snake of several.
pub(super) fn is_decided_by_crashes(game: &Game) -> bool {
    let players = &game.snakes[..game.setup().players.into()];
    let has_sole_survivor = game.snakes.len() > 1 && game.living().count() == 1;
    !players.iter().any(Snake::is_alive) || has_sole_survivor
}

pub(super) fn judge(game: &mut Game) {
    let meets_goal = |snake: &Snake| {
        snake.length() >= game.capacity()
            || game.is_time_up()
            || match game.setup().goal {
                Goal::Fill | Goal::Seconds(_) => false,
                Goal::Foods(foods) => game.towards_goal(snake) >= foods,
                Goal::Exit => exit::is_reached_by(game, snake),
            }
    };
    let winner = if game.living().any(meets_goal) {
        sole_best(game, |snake| meets_goal(snake).then_some(snake.score))
    } else if is_decided_by_crashes(game) {
        sole_best(game, |_| Some(0))
    } else {
        return;
    };
    let is_player = winner.is_some_and(|index| index < game.setup().players.into());
    game.outcome = Some(if is_player { Outcome::Won } else { Outcome::Over });
    game.winner = winner;
}

/// The living snake that ranks highest, unless it is tied.
fn sole_best(game: &Game, rank: impl Fn(&Snake) -> Option<u32>) -> Option<usize> {
    let best = game.living().filter_map(&rank).max()?;
    let is_best = |snake: &Snake| snake.is_alive() && rank(snake) == Some(best);
    let first = game.snakes.iter().position(is_best)?;
    (!game.snakes[first + 1..].iter().any(is_best)).then_some(first)
}
