//! A kind start: when the page picks Classic's seed, it picks one whose first food lies straight ahead.

use super::catalogue::Card;
use crate::{game::Game, rules::Rules};

/// Nearer food would be eaten before it was seen.
const NEAREST: usize = 3;
/// About one seed in thirty suits the usual board, and one in 140 the largest.
const MOST_TRIES: u64 = 2000;

/// The first suitable seed from `random` on.
pub(crate) fn seed_for(rules: &Rules, random: u64) -> u64 {
    let setup = rules.setup();
    // From a start that was typed there may be no cell ahead, and then every try would be in vain.
    if Card::of(setup) != Some(Card::classic()) || setup.start.is_some() {
        return random;
    }
    let mut seeds = (0..MOST_TRIES).map(|tries| random.wrapping_add(tries));
    seeds.find(|&seed| has_food_ahead(&Game::new(rules, seed), NEAREST)).unwrap_or(random)
}

/// Food on the rim doesn't count: the first meal should not lead into a wall.
pub(crate) fn has_food_ahead(game: &Game, nearest: usize) -> bool {
    let (board, snake) = (game.board(), &game.snakes()[0]);
    let way = std::iter::successors(Some(snake.head()), |&cell| board.exit(cell, snake.heading()));
    let mut inside = way.take_while(|&cell| !board.size().is_on_rim(cell)).skip(nearest);
    inside.any(|cell| game.food_cells().contains(cell))
}
