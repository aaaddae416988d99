//! One file per rule that adds something to a game. Each does nothing while its key is off.

pub(super) mod arrows;
pub(super) mod bonus;
pub(super) mod brawl;
pub(super) mod bricks;
pub(super) mod courses;
pub(super) mod crates;
pub(super) mod flee;
pub(super) mod flip;
mod frontier;
pub(super) mod locks;
pub(super) mod patrols;
pub(super) mod poison;
pub(super) mod portals;
pub(super) mod random_maze;
pub(super) mod shy;
mod sites;
pub(super) mod wrapping;
