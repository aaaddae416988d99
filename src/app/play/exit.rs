//! How a game with `goal: exit` is measured. Without a clock its time is its moves, and is told as moves.

use crate::{
    game::{Game, Outcome},
    rules::{Goal, Setup},
    session::Session,
    words::{self as w, Phrase, ToPhrase},
};

pub(crate) fn counts_moves(setup: &Setup) -> bool {
    setup.goal == Goal::Exit && setup.tick.is_none()
}

/// What a win is ranked by: its moves, or its time to the hundredth.
pub(crate) fn measure(setup: &Setup, steps: u32, time_ms: u64) -> Phrase {
    if counts_moves(setup) { w::moves(steps) } else { w::exact_duration(time_ms).phrase() }
}

/// The same, for a win of this kind of game that is known only by its time.
pub(super) fn measure_of_time(game: &Game, time_ms: u64) -> Phrase {
    measure(game.setup(), (time_ms / u64::from(game.tick_ms())) as u32, time_ms)
}

/// The same again, without its unit.
pub(super) fn figure_of_time(game: &Game, time_ms: u64) -> String {
    if counts_moves(game.setup()) {
        (time_ms / u64::from(game.tick_ms())).to_string()
    } else {
        w::exact_duration(time_ms)
    }
}

/// The game of a ghost that has reached the exit. Only its time or its moves matter then, not its score.
pub(super) fn ghost_to_beat(session: &Session) -> Option<&Game> {
    let game = session.ghost()?.run.game();
    (game.setup().goal == Goal::Exit && game.outcome() == Some(Outcome::Won)).then_some(game)
}

/// The food that is gone or the open exit, and the moves if they count.
pub(super) fn progress(game: &Game) -> Phrase {
    let eaten: u32 = game.snakes().iter().map(|snake| snake.eaten()).sum();
    let stage = match game.food_cells().len() as u32 {
        0 => w::EXIT_IS_OPEN.phrase(),
        left => format!("{eaten}/{}", eaten + left).phrase(),
    };
    let moves = counts_moves(game.setup()).then(|| w::moves(game.steps()));
    Phrase::joined([stage].into_iter().chain(moves), " · ")
}
