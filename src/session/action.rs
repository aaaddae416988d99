//! What goes into the reducer, and what comes out.

use super::Speed;
use crate::grid::{Direction, Swerve};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Tick,
    /// A seat's direction. In a game for one, any seat steers.
    Steer(usize, Direction),
    /// A seat's turn to the snake's own left or right.
    Swerve(usize, Swerve),
    /// Space: start, pause, resume or play again.
    Primary,
    /// Enter: start, resume or play again.
    Confirm,
    /// P and Escape.
    TogglePause,
    /// The player's attention has gone elsewhere.
    Pause,
    Restart,
    /// Shows a replay after this many steps.
    Seek(u32),
    SetSpeed(Speed),
    TogglePilot,
    PractiseEndgame,
    Rewind,
    /// Takes back so many moves of a puzzle.
    Undo(u32),
    Redo,
}

/// What the session asks the page to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Sound(Cue),
    Save,
    /// The run has become practice, and is saved apart from the real one that it came from.
    Branch,
    /// A puzzle that had ended goes on. Its result stays, and what follows is a run of its own.
    Reopen,
    /// The first key points backwards, or else at something in the way.
    CannotStart {
        is_reversal: bool,
    },
    NewGame,
    /// The main action on a result. The page decides what comes next.
    PlayOn,
    /// The run is as long as a run can be.
    StepLimit,
}

/// A moment that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub(crate) enum Cue {
    /// With how many meals have come in quick succession, this one included.
    Eat(u32),
    Bonus,
    Poison,
    Best,
    Medal,
    Crash,
    /// A puzzle has refused a move.
    Bump,
    /// The same, for a move that ends in the drop.
    Plunge,
    Fall,
    Undo,
    Win,
    Beat,
    Go,
    Key,
    Unlock,
    Push,
    /// A food's box has opened.
    Unbox,
    /// A food's box was stuck, and has gone elsewhere.
    BoxMoved,
    Plate,
    GatesOpen,
    GatesShut,
    OneWay,
    IceBreak,
    /// A patrol has come near.
    Patrol,
    ExitOpen,
}
