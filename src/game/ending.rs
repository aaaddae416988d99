//! When a game ends, and who has won. This is where `goal` is judged.

use super::{Game, Outcome, Snake, pieces::exit};
use crate::rules::Goal;

/// Whether no player is left, or one snake of several.
pub(super) fn is_decided_by_crashes(game: &Game) -> bool {
    let players = &game.snakes[..game.setup().players.into()];
    let has_sole_survivor = game.snakes.len() > 1 && game.living().count() == 1;
    !players.iter().any(Snake::is_alive) || has_sole_survivor
}

pub(super) fn judge(game: &mut Game) {
    let meets_goal = |snake: &Snake| {
        snake.length() >= game.capacity()
            || match game.setup().goal {
                Goal::Fill => false,
                Goal::Foods(foods) => snake.eaten >= foods,
                timed @ Goal::Seconds(_) => timed.is_time_up(game.elapsed_ms),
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
