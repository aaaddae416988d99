//! The level editor.

mod canvas;
mod screen;
mod tools;

pub use screen::EditorScreen;
