//! Your snake.

mod choices;
mod mirror;

pub use self::{choices::Wardrobe, mirror::OwnPortrait};
