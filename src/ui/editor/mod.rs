//! The level editor, and its dialogs.

mod canvas;
mod check;
mod level_rules;
mod level_text;
mod levels;
mod screen;
mod tools;
mod viewport;

pub use self::{
    check::Check, level_rules::LevelRules, level_text::LevelText, levels::LevelList, screen::EditorScreen,
};
