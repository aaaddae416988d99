//! One file per rule that adds something to a game. Each does nothing while its key is off.

pub(super) mod bonus;
pub(super) mod bricks;
pub(super) mod flee;
pub(super) mod flip;
pub(super) mod poison;
pub(super) mod portals;
pub(super) mod random_maze;
mod sites;
