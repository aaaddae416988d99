//! The journey: its levels, and what the player's stars have opened and earned.

mod awards;
mod level;
mod so_far;
pub(crate) mod stars;
#[cfg(test)]
pub(crate) mod tests;
mod worlds;

pub(crate) use awards::PickLevel;
pub(crate) use level::{Level, Levels};
pub(crate) use so_far::Journey;
pub(crate) use worlds::levels;
