//! What a game is before it begins: its text form, its keys, its map and their validation.

pub(crate) mod daily;
pub(crate) mod description;
mod drawn;
mod error;
mod goal;
mod gravity;
mod key;
mod layout;
mod map;
mod maze;
mod piece;
mod placement;
mod preset;
mod segment;
mod setup;
mod stars;
mod strength;
#[cfg(test)]
mod tests;
mod typed;
mod validated;
mod values;
mod world;

pub use error::RulesError;
pub(crate) use error::{Fault, Place};
pub(crate) use goal::Goal;
pub(crate) use gravity::Support;
pub(crate) use key::{Domain, Key};
pub(crate) use layout::Layout;
pub(crate) use map::{Map, Mark};
pub(crate) use maze::Maze;
pub(crate) use piece::Piece;
pub(crate) use preset::Preset;
pub(crate) use segment::Segment;
pub use setup::MAX_SNAKES;
pub(crate) use setup::Setup;
pub(crate) use stars::{Merit, StarTargets};
pub(crate) use strength::Strength;
pub use validated::Rules;
pub(crate) use world::World;
