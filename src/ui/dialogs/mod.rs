//! The menu and all that is behind it, in one native `<dialog>`.

mod about;
mod backup;
mod cards;
mod check;
mod custom;
mod daily;
mod ending;
mod frame;
mod games;
mod hand_over;
mod help;
mod journey;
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
mod wardrobe;

pub use frame::Dialogs;
