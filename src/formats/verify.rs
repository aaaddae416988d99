//! A run to and from its link.

use super::{LinkError, Route, RunCheck, RunError, RunWriter};
use crate::{
    game::Run,
    rules::daily::{DailyPuzzle, Series},
};

impl Run {
    /// Replays a `#watch` or `#race` link, a shared result of a daily, or the text of a run file, from its first step.
    ///
    /// That proves the run legal. It doesn't prove that a person played it. A run that would take
    /// over a minute or so to replay is refused, with [`RunError::TooMuchWork`].
    pub fn verify(link: &str) -> Result<Self, RunError> {
        let (_, fragment) = link.split_once('#').ok_or(RunError::Damaged)?;
        let mut check = match Route::parse(fragment.trim_end()) {
            Ok(route) => RunCheck::of_route(&route)?,
            Err(LinkError::Run(error)) => return Err(error),
            Err(_) => return Err(RunError::Damaged),
        };
        check.advance(u32::MAX)?;
        Ok(check.run)
    }

    /// What follows the page's address in a link to this run, from the `#` on.
    pub fn watch_fragment(&self) -> String {
        Route::Watch(RunWriter::new(self).code(self)).fragment()
    }
}

impl RunCheck {
    /// Of the first run in a link. The page opens links another way, which waits for the puzzles' download.
    pub fn of_route(route: &Route) -> Result<Self, RunError> {
        match *route {
            Route::Watch(ref code) | Route::Race(ref code) => Self::new(code),
            Route::Against(Series::Runs, day, ref runs) => Self::of_moves(&runs[0], day, &day.rules()),
            Route::Against(Series::Puzzles, day, ref runs) => {
                Self::of_moves(&runs[0], day, &DailyPuzzle::on(day).ok_or(RunError::Damaged)?.rules())
            }
            _ => Err(RunError::Damaged),
        }
    }
}
