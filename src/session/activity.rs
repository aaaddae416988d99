//! What the player is doing with a game.

use crate::{
    formats::Name,
    game::{Game, Run},
};

pub(crate) enum Activity {
    Play,
    /// The best of them is first.
    Race(Vec<Ghost>),
    /// Watching the session's own run, and how far that has got.
    Watch(Box<Game>),
    Room(Company),
}

/// A run that is being raced.
pub(crate) struct Ghost {
    pub name: Option<Name>,
    pub run: Run,
    /// Its game at the step that the player has got to.
    pub shown: Game,
    /// The rows that it fell in that step.
    pub fell: u8,
}

/// What the page shows of a room, beside its game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Company {
    /// By seat.
    pub names: Vec<Option<Name>>,
    /// This device starts the next round.
    pub leads: bool,
    /// A bot has this device's snake.
    pub is_coasting: bool,
    /// How often a step on show has turned out wrong.
    pub corrections: u32,
}
