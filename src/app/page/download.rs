//! A first game is playable before the dialogs, the editor, the journey's levels and the daily puzzles have been
//! downloaded.

use crate::{
    app::{
        daily::challenge::Challenge,
        journey::{self, Levels},
    },
    rules::{
        Rules,
        daily::{DailyPuzzle, Day},
    },
};

#[derive(Clone, Copy)]
pub(crate) enum Download {
    /// `ui/later.rs` fetches the rest while this is so.
    Pending,
    /// It is tried again when the player next asks for something that needs it.
    Failed,
    Done(Library),
}

/// The levels that come with the game. The reducer reaches them only through here, which keeps them out of the
/// first file.
#[derive(Clone, Copy)]
pub(crate) struct Library {
    pub levels: Levels,
    pub puzzle_rules: fn(DailyPuzzle) -> Rules,
    pub puzzle_of: fn(&Rules) -> Option<DailyPuzzle>,
    pub challenge: fn(Day) -> Challenge,
}

impl Library {
    pub const ALL: Self = Self {
        levels: journey::levels,
        puzzle_rules: DailyPuzzle::rules,
        puzzle_of: DailyPuzzle::of,
        challenge: Challenge::of,
    };
}

impl Download {
    pub fn library(self) -> Option<Library> {
        if let Self::Done(library) = self { Some(library) } else { None }
    }

    pub fn levels(self) -> Option<Levels> {
        Some(self.library()?.levels)
    }

    pub fn is_done(self) -> bool {
        self.library().is_some()
    }

    /// The player has asked for something that is in it.
    pub fn want(&mut self) {
        if matches!(self, Self::Failed) {
            *self = Self::Pending;
        }
    }
}
