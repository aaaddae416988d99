//! What an update leaves for the browser to do, and what the browser says back.

use crate::session::Cue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// The key or the click was meant for the game, so the browser must not act on it too.
    PreventDefault,
    /// Browsers allow sound only after a key or a touch.
    WakeSound,
    /// With the volume, from 0 to 100.
    Sound(Cue, u8),
    Vibrate(Cue),
    Focus(FocusMove),
    ToggleFullScreen,
    /// Asks the solver how to win from the end of the run with this code.
    Solve(String),
    StopSolving,
    OpenShareSheet {
        message: String,
        link: String,
    },
    Copy(String),
    SaveFile {
        name: String,
        text: String,
    },
    /// Shows the browser's own question.
    Install,
    Reload,
    /// Reloads into the new version that is waiting.
    Update,
}

/// How a gamepad, which has no Tab key, works the page's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FocusMove {
    ToBoard,
    Step {
        within: Region,
        is_forward: bool,
    },
    /// Changes the focused slider or list by one. Any other control is stepped away from.
    Adjust {
        within: Region,
        is_forward: bool,
    },
    Press,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Region {
    Screen,
    Dialog,
    Result,
}

/// The answer to a command that takes time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// `None` if the solver could not be loaded.
    Solved(Option<String>),
    SheetClosed(SheetResult),
    /// Whether the text reached the clipboard.
    Copied(bool),
    SoundAwake(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SheetResult {
    Used,
    /// The player closed it, or the system had nothing to share with: the browser doesn't say which.
    Aborted,
    Missing,
}
