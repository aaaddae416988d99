//! What fills the page. Everything else is a dialog over one of these.

mod editor;
mod play;

pub use self::{
    editor::{EditorScreen, KeepOrRemix},
    play::PlayScreen,
};
