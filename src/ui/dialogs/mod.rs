//! The menu and all that is behind it, in one native `<dialog>`.

mod about;
mod backup;
mod cards;
mod custom;
mod daily;
mod frame;
mod games;
mod hand_over;
mod help;
mod keys;
mod level_rules;
mod level_text;
mod levels;
mod menu;
mod pictures;
mod records;
mod rules_form;
mod settings;
mod share;
mod together;

pub use frame::Dialogs;
