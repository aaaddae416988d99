//! Choosing a game.

mod cards;
mod chooser;
mod custom;
mod rules_form;

pub use self::{cards::ChoiceRows, chooser::Games, custom::Custom, rules_form::RulesForm};
