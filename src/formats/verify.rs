//! A run to and from its link.

use super::{Route, RunCheck, RunError, RunWriter};
use crate::game::Run;

impl Run {
    /// Replays a `#watch` or `#race` link, or the text of a run file, from its first step.
    ///
    /// That proves the run legal. It doesn't prove that a person played it. A run that would take
    /// over a minute or so to replay is refused, with [`RunError::TooMuchWork`].
    pub fn verify(link: &str) -> Result<Self, RunError> {
        let mut check = RunCheck::new(&Route::run_code_in(link)?)?;
        check.advance(u32::MAX)?;
        Ok(check.run)
    }

    /// What follows the page's address in a link to this run, from the `#` on.
    pub fn watch_fragment(&self) -> String {
        Route::Watch(RunWriter::new(self).code(self)).fragment()
    }
}
