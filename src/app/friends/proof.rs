//! Which links count as a friend's result.

use crate::{
    formats::{Best, Link, Route, moves_code},
    game::{Game, Outcome, Run},
    rules::daily::{DailyPuzzle, Day, Series},
    store::FriendsResult,
};

/// A result with a longer code is kept without it, and so can't be raced.
const LONGEST_CODE: usize = 1000;

/// The daily that a game is, by its rules and seed.
pub(super) fn daily_of(game: &Game) -> Option<(Series, Day)> {
    let of_run = Day::of(game.rules()).map(|day| (Series::Runs, day));
    of_run.or_else(|| Some((Series::Puzzles, DailyPuzzle::of(game.rules())?.day())))
}

/// `run` is the link's one run, replayed. It must be of a daily, have a name, and be its player's alone.
pub(super) fn result(link: &Link, run: &Run) -> Option<FriendsResult> {
    let (game, (series, day)) = (run.game(), daily_of(run.game())?);
    let is_watched = matches!(link.route, Route::Watch(_));
    let practice = if is_watched { link.identity.practice } else { link.identity.ghost };
    if practice.is_some()
        || game.setup().pilot
        || series == Series::Puzzles && game.outcome() != Some(Outcome::Won)
    {
        return None;
    }
    let (best, tries, hints) = match series {
        Series::Runs => (Best::of(game), link.byline.tries, 0),
        Series::Puzzles => (
            Best { score: game.steps(), time_ms: None },
            None,
            link.byline.hints.max(if is_watched { link.identity.hints } else { 0 }),
        ),
    };
    let code = Some(moves_code(run, day)).filter(|code| code.len() <= LONGEST_CODE).unwrap_or_default();
    Some(FriendsResult { name: link.byline.name()?.clone(), series, day, best, tries, hints, code })
}
