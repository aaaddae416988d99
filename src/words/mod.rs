//! Every word on the page, in every language. The translations are model-written.

pub(crate) mod challenges;
pub(crate) mod deep_levels;
mod editing;
mod friends;
mod games;
mod help;
mod journey;
mod keys;
pub(crate) mod levels;
mod matches;
mod medals;
mod menus;
mod moving;
mod phrase;
mod pieces;
mod playing;
mod problems;
mod puzzles;
mod rooms;
mod wardrobe;

pub(crate) use self::{
    editing::*,
    friends::*,
    games::*,
    help::*,
    journey::*,
    keys::*,
    matches::*,
    medals::*,
    menus::*,
    moving::*,
    phrase::{Phrase, Text, ToPhrase},
    pieces::*,
    playing::*,
    problems::*,
    puzzles::*,
    rooms::*,
    wardrobe::*,
};
