//! `bricks`: a wall appears after every second food.

use super::sites::{sites, suits_wall};
use crate::game::{Chance, Game, Stream};

const EVERY: u32 = 2;

pub fn lay(game: &mut Game, meal: u32) {
    if !game.setup().bricks {
        return;
    }
    for brick in (game.eaten - meal) / EVERY..game.eaten / EVERY {
        let mut chance = Chance::new(game.seed, Stream::Bricks, brick.into());
        let site = chance.pick_where(game, sites(game, false), |cell| suits_wall(game, cell));
        if let Some(cell) = site {
            game.ground.build_wall(cell);
        }
    }
}
