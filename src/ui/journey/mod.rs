//! The map of worlds, and the stars of a level.

mod ending;
mod map;
mod stars;

pub use self::{
    ending::JourneysEnd,
    map::WorldMap,
    stars::{StarTargetList, StarsWon},
};
