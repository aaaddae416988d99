//! Keys and locks: any key opens any lock, once.

use crate::game::{Events, Game, Tile};

/// Each head picks up the key that it has entered, or spends one on the lock.
pub fn use_keys(game: &mut Game, events: &mut Events) {
    for (index, snake) in game.snakes.iter_mut().enumerate().filter(|(_, snake)| snake.is_alive()) {
        match game.ground.tiles.get(snake.head()).tile {
            Some(Tile::Key) => (snake.keys, events.took_key[index]) = (snake.keys + 1, true),
            Some(Tile::Lock) => (snake.keys, events.unlocked[index]) = (snake.keys - 1, true),
            _ => continue,
        }
        game.ground.set_tile(snake.head(), None);
    }
}
