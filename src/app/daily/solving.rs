//! What the win of a daily puzzle leaves behind, and where it leads.

use crate::{
    app::page::Page,
    formats::moves_code,
    rules::daily::{DailyPuzzle, Day},
    store::{FirstWin, Solved},
};

impl Page {
    /// Keeps the win that is on the page, if it is one of a daily puzzle.
    pub(crate) fn note_puzzle_solved(&mut self) {
        let (Some(puzzle), Some(_)) = (self.daily_puzzle, self.session.earned_stars()) else { return };
        let (session, now) = (&self.session, self.browser.now());
        let moves = session.run.game().steps();
        let solved = Solved {
            day: puzzle.day(),
            first: FirstWin {
                date: now.unix_ms,
                hints: session.identity.hints,
                moves,
                code: moves_code(&session.run, puzzle.day()),
            },
            best: moves,
            on_the_day: session.recorder.began_on().unwrap_or(now.today) <= puzzle.day(),
        };
        self.records = self.store.add_solved(solved, now);
    }

    pub fn solved(&self, puzzle: DailyPuzzle) -> Option<&Solved> {
        self.records.solved(puzzle.day())
    }

    /// The nearest one that is unsolved: of the days since `puzzle`, or else of those before it.
    pub fn unsolved_after(&self, puzzle: DailyPuzzle) -> Option<DailyPuzzle> {
        let (later, earlier) = (puzzle.day().0 + 1..=self.now.today.0, (0..puzzle.day().0).rev());
        let mut puzzles = later.chain(earlier).map_while(|day| DailyPuzzle::on(Day(day)));
        puzzles.find(|&other| self.solved(other).is_none())
    }
}
