//! `bonus`: after every fifth food, a prize that is worth more the sooner it is taken.

use super::sites::sites;
use crate::game::{Bonus, Chance, Events, Game, Stream, food, ground::Item};

const EVERY: u32 = 5;

pub fn offer(game: &mut Game, meal: u32) {
    if !game.setup().bonus || game.bonus.is_some() || !game.reached_multiple(EVERY, meal) {
        return;
    }
    let size = game.board().size();
    let cells = sites(game, game.setup().margin);
    let mut chance = Chance::new(game.seed, Stream::Bonus, (game.eaten / EVERY).into());
    if let Some(cell) = chance.pick_where(game, cells, |cell| game.spot(cell).is_bare()) {
        // Long enough to cross the board from corner to corner.
        let lifetime = u32::from(size.width) + u32::from(size.height);
        game.bonus = Some(Bonus { cell, steps_left: lifetime, lifetime });
        game.ground.put(Item::Bonus, cell);
    }
}

pub fn collect(game: &mut Game, events: &mut Events) {
    let Some(bonus) = game.bonus.take() else { return };
    match food::claimant(game, bonus.cell) {
        Some(snake) => {
            game.snakes[snake].score += bonus.worth();
            events.bonus[snake] = bonus.worth();
        }
        None if bonus.steps_left > 1 => {
            game.bonus = Some(Bonus { steps_left: bonus.steps_left - 1, ..bonus });
            return;
        }
        None => {}
    }
    game.ground.take(Item::Bonus, bonus.cell);
}
