//! What the page asks the solver's worker, and what it answers. Both are text, and neither is ever stored.

use super::RunCheck;
use crate::{
    game::Run,
    solver::{Search, Solution},
};

/// How to win from where a run stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    /// The fewest moves to take back first.
    pub undo: u32,
    pub solution: Solution,
}

impl Advice {
    pub fn on(run: &Run) -> Self {
        let (mut search, steps) = (Search::new(&run.game_at(0)), run.game().steps());
        let mut tries =
            (0..=steps).map(|undo| Self { undo, solution: search.solve(&run.game_at(steps - undo)) });
        let advice = tries.find(|advice| advice.solution != Solution::Impossible);
        advice.unwrap_or(Self { undo: 0, solution: Solution::Impossible })
    }

    pub fn parse(answer: &str) -> Option<Self> {
        let (undo, solution) = answer.split_once(' ')?;
        Some(Self { undo: undo.parse().ok()?, solution: Solution::parse(solution)? })
    }
}

/// The worker's answer to a run's code, for this crate's own binary.
#[doc(hidden)]
pub fn advise(code: &str) -> Option<String> {
    let mut check = RunCheck::new(code).ok()?.without_limit();
    check.advance(u32::MAX).ok()?;
    let Advice { undo, solution } = Advice::on(&check.run);
    Some(format!("{undo} {solution}"))
}
