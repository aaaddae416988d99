//! Why the player died: the key that came too late, or the turn that shut the snake in.

use crate::{
    game::{Game, Run},
    grid::{Cell, CellSet, Direction},
};

/// A key later than this was no attempt to turn.
const LATEST_KEY_MS: u64 = 300;
/// How far back the turn that shut the snake in is looked for.
const LOOK_BACK_STEPS: u32 = 300;
/// Rewinding leaves this many steps to see the mistake coming.
const RUN_UP_STEPS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// When the run ended, unless the player has come back to its result.
    pub at: Option<u64>,
    /// The key that would have saved the snake, and by how many milliseconds it missed.
    pub late_key: Option<(Direction, u64)>,
    pub trap: Option<Trap>,
    /// The step to practise again from, after a crash.
    pub rewind_to: Option<u32>,
    saving_turns: Vec<Direction>,
}

/// The move after which there was no way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trap {
    pub from: Cell,
    pub direction: Direction,
    pub steps_ago: u32,
}

impl Verdict {
    pub(super) fn of(run: &Run, at: Option<u64>) -> Self {
        let mut verdict = Self { at, late_key: None, trap: None, rewind_to: None, saving_turns: Vec::new() };
        let (end, snake) = (run.game(), &run.game().snakes()[0]);
        if snake.is_alive() || end.setup().is_match() {
            return verdict;
        }
        let mut game = run.game_at(end.steps().saturating_sub(LOOK_BACK_STEPS));
        let mut was_shut_in = is_shut_in(&game);
        while game.steps() + 1 < end.steps() {
            let (from, steps_ago) = (game.snakes()[0].head(), end.steps() - game.steps() - 1);
            run.replay_step(&mut game);
            let shut_in = is_shut_in(&game);
            if shut_in != was_shut_in {
                verdict.trap =
                    shut_in.then(|| Trap { from, direction: game.snakes()[0].heading(), steps_ago });
            }
            was_shut_in = shut_in;
        }
        if end.setup().tick.is_some() && !was_shut_in {
            let saves = |&turn: &Direction| turn != snake.heading() && !game.would_crash(0, turn);
            verdict.saving_turns = game.snakes()[0].heading().onward().into_iter().filter(saves).collect();
        }
        let mistake = game.steps() - verdict.trap.map_or(0, |trap| trap.steps_ago);
        verdict.rewind_to = Some(mistake.saturating_sub(RUN_UP_STEPS));
        verdict
    }

    /// Takes note of a direction pressed after the end.
    pub(super) fn note_key(&mut self, direction: Direction, now: u64) {
        let Some(end) = self.at else { return };
        let late_ms = now.saturating_sub(end).max(1);
        if self.late_key.is_none() && late_ms <= LATEST_KEY_MS && self.saving_turns.contains(&direction) {
            self.late_key = Some((direction, late_ms));
        }
    }
}

/// Whether player one is in a pocket that it must fill before any of the body around it has
/// moved off. It errs towards "no", so the player is never blamed for a trap that had a way out.
fn is_shut_in(game: &Game) -> bool {
    let (board, snake) = (game.board(), &game.snakes()[0]);
    if game.setup().pass || game.setup().gravity {
        return false;
    }
    let mut seen = CellSet::new(board.size());
    let mut frontier = vec![snake.head()];
    let mut room = 0;
    while let Some(cell) = frontier.pop() {
        for next in board.exits(cell) {
            if seen.set(next, true) && snake.segments_on(next) == 0 {
                room += 1;
                // Poison shortens the body and a flip moves the head: either may be a way out.
                let is_way_out = game.poison_cells().contains(next)
                    || game.setup().flip && game.food_cells().contains(next);
                if room >= snake.length() || is_way_out {
                    return false;
                }
                frontier.push(next);
            }
        }
    }
    // After `room` steps in the pocket, one more must land on a cell that the body has left.
    let held = snake.owed() as usize + usize::from(game.setup().solid_tail);
    let leaving = snake.cells().rev().take((room + 1).saturating_sub(held));
    // The neck borders the head, but the head can't turn back onto it.
    let neck = snake.segment(1).cell;
    !leaving.into_iter().any(|cell| seen.contains(cell) && (room > 0 || cell != neck))
}
