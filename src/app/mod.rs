//! What the page does, without a browser. Start at `page/update.rs`.
//!
//! Each folder is one feature. It has the events that belong to it, and the view models that show it.

pub(crate) mod board;
pub(crate) mod daily;
pub(crate) mod editor;
pub(crate) mod files;
pub(crate) mod friends;
pub(crate) mod games;
pub(crate) mod input;
pub(crate) mod journey;
pub(crate) mod menu;
pub(crate) mod moving;
pub(crate) mod navigation;
pub(crate) mod page;
pub(crate) mod play;
pub(crate) mod puzzle;
pub(crate) mod records;
pub(crate) mod rooms;
pub(crate) mod settings;
pub(crate) mod sharing;
#[cfg(test)]
mod tests;
pub(crate) mod together;
pub(crate) mod wardrobe;
