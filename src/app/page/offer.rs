//! A button that the page shows when it is worth having: beside the board, on a result or in a notice.

use crate::{
    formats::LevelId,
    words as w,
    words::{Phrase, ToPhrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Offer {
    /// Takes up the run that was left unfinished.
    Continue,
    /// Takes back a stray restart of a run with this score.
    BackToRun(u32),
    BackToEditor(LevelId),
    /// Adds a friend's level to the player's own.
    Keep,
    /// Opens a copy of the level in the editor.
    Remix,
    WorldMap,
    /// The same, for a player who has not been there.
    Journey,
    TodaysPuzzle,
    NewGame,
    Daily {
        streak: u32,
    },
    PlayAgain,
    Rewind,
    /// Takes back the move that won a puzzle.
    Undo,
    Watch,
    Share,
    /// The same, at the end of a race.
    SendBack,
    /// Shows how the sender of a puzzle solved it.
    TheirWay,
    RaceBest,
    /// Keeps this game's seed for the next ones.
    SameSeed,
    NewSeed,
    ChangeSeats,
    LeaveRoom,
    /// Races the run that is being watched.
    RaceThis,
    /// Plays its kind of game.
    PlayThis,
    CopyLink,
    RestoreLevel(LevelId),
    YourSnake,
    Friends,
    Install,
    Update,
    Reload,
}

impl ToPhrase for Offer {
    fn phrase(&self) -> Phrase {
        match self {
            Self::BackToRun(score) => return w::BACK_TO_RUN.fill(&[score]),
            Self::Continue => w::CONTINUE,
            Self::BackToEditor(_) => w::BACK_TO_EDITOR,
            Self::Keep => w::KEEP,
            Self::Remix => w::REMIX,
            Self::WorldMap => w::WORLD_MAP,
            Self::Journey => w::JOURNEY,
            Self::TodaysPuzzle => w::TODAYS_PUZZLE,
            Self::YourSnake => w::YOUR_SNAKE,
            Self::NewGame => w::NEW_GAME,
            Self::Daily { .. } => w::PLAY_TODAY,
            Self::PlayAgain => w::PLAY_AGAIN,
            Self::Rewind => w::REWIND,
            Self::Undo => w::TAKE_BACK,
            Self::Watch => w::WATCH,
            Self::Share => w::SHARE,
            Self::SendBack => w::SEND_BACK,
            Self::TheirWay => w::THEIR_WAY,
            Self::Friends => w::FRIENDS,
            Self::Install => w::INSTALL,
            Self::RaceBest => w::RACE_BEST,
            Self::SameSeed => w::SAME_SEED,
            Self::NewSeed => w::NEW_SEED,
            Self::ChangeSeats => w::CHANGE_SEATS,
            Self::LeaveRoom => w::LEAVE_ROOM,
            Self::RaceThis => w::RACE_THIS,
            Self::PlayThis => w::PLAY_YOUR_OWN,
            Self::CopyLink => w::COPY_THE_LINK,
            Self::RestoreLevel(_) => w::UNDO,
            Self::Update => w::UPDATE,
            Self::Reload => w::RELOAD,
        }
        .phrase()
    }
}
