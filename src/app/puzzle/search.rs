//! What stands beside a puzzle: a hint, or why the snake did not move.

use crate::{
    formats::{Advice, RunWriter},
    game::{Cause, Run},
    grid::{Cell, Direction},
    session::Session,
    solver,
    solver::Solution,
    words as w,
    words::{Phrase, Text, ToPhrase},
};

/// A question to the solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Search {
    /// A level's first hint, which is in words and takes no search.
    Nudge(Text),
    Thinking,
    Answered(Advice),
    /// The worker could not be started.
    Failed,
}

impl Search {
    pub fn of_answer(answer: Option<String>) -> Self {
        answer.as_deref().and_then(Advice::parse).map_or(Self::Failed, Self::Answered)
    }

    pub fn is_impossible(&self) -> bool {
        matches!(self, Self::Answered(Advice { undo: 0, solution: Solution::Impossible, .. }))
    }

    /// Whether it tells the player anything about how to win.
    pub fn is_help(&self) -> bool {
        matches!(self, Self::Nudge(_) | Self::Answered(Advice { solution: Solution::Solved(_), .. }))
    }

    /// The move to make from where the player stands.
    fn next_move(&self) -> Option<Direction> {
        match self {
            Self::Answered(Advice { undo: 0, solution: Solution::Solved(moves), .. }) => {
                moves.first().copied()
            }
            _ => None,
        }
    }

    /// How many moves to take back, if any.
    pub fn undo(&self) -> Option<u32> {
        if let Self::Answered(Advice { undo: undo @ 1.., .. }) = self { Some(*undo) } else { None }
    }

    /// Where the hint's arrow goes: on the cell that the move leads to.
    pub fn arrow(&self, session: &Session) -> Option<(Cell, Direction)> {
        let (game, way) = (session.game(), self.next_move()?);
        let head = session.snake().head();
        Some((game.board().shifted(head, way.offset())?, way))
    }
}

pub(crate) fn remark(session: &Session, hint: Option<&Search>) -> Phrase {
    match hint {
        Some(Search::Nudge(words)) => words.phrase(),
        Some(Search::Thinking) => w::THINKING.phrase(),
        Some(Search::Failed) => w::SOLVER_NOT_LOADED.phrase(),
        Some(Search::Answered(Advice { undo, solution, .. })) => match (undo, solution) {
            (1.., _) => w::UNDO_SO_MANY.fill(&[&w::moves(*undo)]),
            (0, Solution::Solved(moves)) => w::NEXT_MOVE.fill(&[
                &moves.first().map(ToPhrase::phrase).unwrap_or_default(),
                &w::moves(moves.len() as u32),
            ]),
            (0, Solution::Impossible) => w::CANNOT_BE_SOLVED.phrase(),
            (0, Solution::Unknown) => w::TOO_MANY_WAYS.phrase(),
        },
        None if solver::is_stuck(session.game()) => w::NO_MOVE_LEFT.phrase(),
        None if session.events.bumped == Some(Cause::Drop) => w::ENDS_IN_THE_DROP.phrase(),
        None if session.game().steps() == 0 && session.can_undo() => w::RESTARTED.phrase(),
        None => Phrase::default(),
    }
}

/// A run as the solver is given it.
pub(crate) fn code_of(run: &Run) -> String {
    RunWriter::new(run).code(run)
}
