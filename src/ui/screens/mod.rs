//! What fills the page. Everything else is a dialog over one of these.

mod editor;
mod play;

pub use self::{
    editor::EditorScreen,
    play::{
        HintArrow, Offers, OtherGames, PilotControls, PlayScreen, PuzzleControls, Splits, StarTargets,
        StarsWon,
    },
};
