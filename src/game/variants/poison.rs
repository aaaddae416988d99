//! `poison`: one comes and goes with each food, and shortens the snake that takes it.

use super::sites::{is_clear_of_heads, sites};
use crate::game::{Chance, Events, Game, Stream, ground::Item, pieces::ice};

const CELLS_LOST: usize = 3;
const SHORTEST: usize = 2;

pub fn withdraw(game: &mut Game) {
    if let Some(cell) = game.roving_poison.take() {
        game.ground.take(Item::Poison, cell);
    }
}

pub fn place(game: &mut Game) {
    if !game.setup().poison {
        return;
    }
    let mut chance = Chance::new(game.seed, Stream::Poison, game.eaten.into());
    let suits = |cell| game.spot(cell).is_bare() && is_clear_of_heads(game, cell);
    game.roving_poison = chance.pick_where(game, sites(game, false), suits);
    if let Some(cell) = game.roving_poison {
        game.ground.put(Item::Poison, cell);
    }
}

/// A map's poisons work whether or not the key is on.
pub fn swallow(game: &mut Game, events: &mut Events) {
    for (index, snake) in game.snakes.iter_mut().enumerate() {
        if snake.is_alive() && game.ground.take(Item::Poison, snake.head()) {
            events.poisoned[index] = true;
            for _ in 0..CELLS_LOST.min(snake.length() - SHORTEST) {
                let tail = snake.pop_tail();
                game.ground.uncover(tail.cell);
                events.broke_ice[index] |= ice::break_behind(&mut game.ground, tail.cell);
                snake.shed = Some(tail);
            }
        }
    }
}
