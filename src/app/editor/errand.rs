//! What the rest of the page asks of the editor.

use crate::formats::LevelId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorErrand {
    /// A level, or else the last one.
    Open(Option<LevelId>),
    /// The screen or dialog in front is about to be left.
    Leave,
    /// Another screen or dialog is in front.
    Arrive,
    /// The stored levels have changed.
    Reread,
    Undo,
    Redo,
    /// Adds the level that is being played to the player's own.
    Keep,
    /// Opens a copy of it.
    Remix,
    Restore(LevelId),
}
