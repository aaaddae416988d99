//! What the page asks the solver's worker, and what it answers. Both are text, and neither is ever stored.

use super::RunCheck;
use crate::{
    game::{Game, Run},
    rules::Goal,
    solver::{Depth, Graph, Search, Solution},
};

/// After a run's code, this asks for the level's depth too.
pub(crate) const WITH_DEPTH: &str = " depth";
/// Depth is measured over every position, with a game kept for many of them. So a large board may have fewer.
const MOST_POSITIONS: usize = 60_000;
const MOST_CELLS_MEASURED: usize = 8_000_000;

/// How to win from where a run stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    /// The fewest moves to take back first.
    pub undo: u32,
    pub solution: Solution,
    pub depth: Option<Odds>,
}

/// A level's depth, in whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Odds {
    pub traps: u32,
    /// The wanderer's wins in a million tries.
    pub wins: u32,
}

impl Odds {
    /// Only where one snake makes for an exit.
    pub fn apply_to(game: &Game) -> bool {
        game.setup().goal == Goal::Exit && game.snakes().len() == 1
    }

    fn of(start: &Game) -> Option<Self> {
        let most = MOST_POSITIONS.min(MOST_CELLS_MEASURED / start.board().size().area());
        let Depth { traps, wanderer, .. } = Depth::of(&Graph::of(start, most)?)?;
        Some(Self { traps, wins: (wanderer * 1e6) as u32 })
    }
}

impl Advice {
    pub fn on(run: &Run) -> Self {
        let (mut search, steps) = (Search::new(&run.game_at(0)), run.game().steps());
        let mut tries = (0..=steps).map(|undo| Self {
            undo,
            solution: search.solve(&run.game_at(steps - undo)),
            depth: None,
        });
        let advice = tries.find(|advice| advice.solution != Solution::Impossible);
        advice.unwrap_or(Self { undo: 0, solution: Solution::Impossible, depth: None })
    }

    pub fn parse(answer: &str) -> Option<Self> {
        let mut lines = answer.lines();
        let (undo, solution) = (lines.next()?.parse().ok()?, Solution::parse(lines.next()?)?);
        let mut number = || lines.next()?.parse().ok();
        Some(Self { undo, solution, depth: number().zip(number()).map(|(traps, wins)| Odds { traps, wins }) })
    }
}

/// The worker's answer to a run's code, for this crate's own binary.
#[doc(hidden)]
pub fn advise(question: &str) -> Option<String> {
    let code = question.trim_end_matches(WITH_DEPTH);
    let mut check = RunCheck::new(code).ok()?.without_limit();
    check.advance(u32::MAX).ok()?;
    let (Advice { undo, solution, .. }, game) = (Advice::on(&check.run), check.run.game());
    let is_measured = code != question && Odds::apply_to(game) && matches!(solution, Solution::Solved(_));
    let depth =
        is_measured.then(|| Odds::of(game)).flatten().map(|Odds { traps, wins }| format!("{traps}\n{wins}"));
    Some(format!("{undo}\n{solution}\n{}", depth.unwrap_or_default()))
}
