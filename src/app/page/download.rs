//! A first game is playable before the dialogs, the editor and the journey's levels have been downloaded.

use crate::app::journey::Levels;

#[derive(Clone, Copy)]
pub(crate) enum Download {
    /// `ui/later.rs` fetches the rest while this is so.
    Pending,
    /// It is tried again when the player next asks for something that needs it.
    Failed,
    Done(Levels),
}

impl Download {
    pub fn levels(self) -> Option<Levels> {
        if let Self::Done(levels) = self { Some(levels) } else { None }
    }

    pub fn is_done(self) -> bool {
        self.levels().is_some()
    }

    /// The player has asked for something that is in it.
    pub fn want(&mut self) {
        if matches!(self, Self::Failed) {
            *self = Self::Pending;
        }
    }
}
