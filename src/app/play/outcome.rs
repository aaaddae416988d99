//! A run's result in a few words, for a friend to beat.

use super::exit;
use crate::{
    game::Game,
    rules::{Goal, Setup},
    store::Entry,
    words::{self as w, Phrase},
};

/// `14 moves` or `0:12.30` for an exit that was reached, and otherwise `7 in 0:42`.
pub(crate) fn outcome(setup: &Setup, run: &Entry) -> Phrase {
    let is_timed_win = run.won && setup.goal.ranks_by_time();
    if is_timed_win && setup.goal == Goal::Exit {
        return exit::measure(setup, run.steps, run.time_ms);
    }
    let time = if is_timed_win { w::exact_duration(run.time_ms) } else { w::duration(run.time_ms) };
    w::SCORED_IN.fill(&[&run.score, &time])
}

pub(crate) fn outcome_of(game: &Game) -> Phrase {
    outcome(game.setup(), &Entry::of(game, 0, 0))
}
