//! A first game is playable before the dialogs, the editor, the journey's levels and the daily puzzles have been
//! downloaded. Rooms are a download of their own, which is made only when one is opened.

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
pub(crate) enum Download<T> {
    Unasked,
    /// `use_download` fetches it while this is so.
    Pending,
    /// It is tried again when the player next asks for something that needs it.
    Failed,
    Done(T),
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

impl<T> Download<T> {
    pub fn get(&self) -> Option<&T> {
        if let Self::Done(content) = self { Some(content) } else { None }
    }

    pub fn is_done(&self) -> bool {
        self.get().is_some()
    }

    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Pending)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed)
    }

    /// The player has asked for something that is in it.
    pub fn want(&mut self) {
        if !self.is_done() {
            *self = Self::Pending;
        }
    }
}

impl Download<Library> {
    pub fn levels(self) -> Option<Levels> {
        Some(self.get()?.levels)
    }
}
