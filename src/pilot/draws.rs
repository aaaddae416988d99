use crate::game::{Chance, Game, Stream};

/// A bot's draws for this step. They follow from what is on show, and not from the game's seed.
pub(super) fn chance(game: &Game, snake: usize) -> Chance {
    let size = game.board().size();
    let food = game.foods().next().map_or(0, |food| size.index(food));
    let scene = food << 16 | size.index(game.snakes()[snake].head());
    Chance::new(scene as u64, Stream::Bots, game.steps().into())
}
