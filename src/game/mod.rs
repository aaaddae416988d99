//! The state of a game, and the rules of one step. No floats, clocks or hash order: a description,
//! a seed and the turns give the same game on every device.

mod aim;
mod bonus;
mod chance;
mod collision;
mod ending;
mod events;
mod food;
mod gravity;
#[cfg(test)]
mod gravity_properties;
mod ground;
#[cfg(not(target_arch = "wasm32"))]
mod imagined;
mod outcome;
mod picture;
#[cfg(test)]
mod piece_properties;
mod pieces;
mod position;
mod run;
mod snake;
mod stars;
mod start;
mod state;
mod step;
mod swerves;
#[cfg(test)]
mod tests;
mod tiles;
mod variants;
mod work;

pub use aim::Turns;
pub(crate) use bonus::Bonus;
pub(crate) use chance::{Chance, Stream};
pub use events::Events;
pub use outcome::{Cause, Outcome};
pub(crate) use pieces::entry::Entry;
pub use run::Run;
pub use snake::Snake;
pub use state::Game;
pub use step::step;
pub(crate) use swerves::Swerves;
pub(crate) use tiles::{Mover, Patrol, Spot, Tile};
