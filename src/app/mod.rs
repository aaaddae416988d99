//! What the page does, without the page: where a link leads, when to save, which key does what, and
//! what each component should show. All of it is tested natively.

pub(crate) mod catalogue;
pub(crate) mod check;
pub(crate) mod choices;
pub(crate) mod destination;
pub(crate) mod first_board;
mod first_food;
pub(crate) mod form;
pub(crate) mod history;
pub(crate) mod journey;
pub(crate) mod keys;
mod link_finder;
pub(crate) mod notices;
pub(crate) mod opening;
mod pictogram;
pub(crate) mod reader;
pub(crate) mod saving;
pub(crate) mod sharing;
pub(crate) mod surroundings;
#[cfg(test)]
mod tests;
pub(crate) mod together;
pub(crate) mod trials;
pub(crate) mod view;
pub(crate) mod workshop;
