//! What a first game asks of the features that are downloaded after it. It all goes through one function, which
//! comes with that download, so the first file has none of their code.

use crate::app::editor::EditorErrand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Editor(EditorErrand),
    /// Another screen or dialog is in front.
    Arrive,
    /// The download has just come.
    Settle,
    /// A link has opened a game.
    Welcome,
    /// A game has its result.
    Reward,
    /// The stored friends have changed.
    RereadFriends,
    /// A link could not be opened.
    Explain,
    Share,
    /// The address holds progress from another device.
    MoveIn,
}
