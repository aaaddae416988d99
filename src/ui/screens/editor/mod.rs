//! The level editor.

mod canvas;
mod keep_or_remix;
mod screen;
mod tools;

pub use self::{keep_or_remix::KeepOrRemix, screen::EditorScreen};
