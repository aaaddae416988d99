//! The journey: its levels, and what the player's stars have opened and earned.

mod levels;
mod so_far;
mod stage;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use levels::stages;
pub(crate) use so_far::{Journey, invitation, price};
pub(crate) use stage::{Stage, Stages, World};
