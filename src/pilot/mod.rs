//! The autopilot and the rivals: they read a [`Game`](crate::Game) and return a turn.
//!
//! On an open board the autopilot keeps to one-way [`lanes`], where it can prove that a route is
//! safe ([`position`]) and searches for a quick one ([`route`], [`draft`]). Everywhere else it
//! plays as the rivals do, by looking round before each step ([`survey`], [`instinct`]).
//! Among pieces, [`footing`] says where it can step and [`quest`] what it must do to eat.
//! A rival looks only so far, and follows a [`scent`] to what is beyond.

mod autopilot;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod benchmarks;
mod draft;
mod draws;
mod flood;
mod footing;
#[cfg(not(target_arch = "wasm32"))]
mod human;
mod instinct;
mod joins;
mod lanes;
mod planner;
mod position;
mod quest;
mod route;
mod scent;
mod survey;
#[cfg(test)]
mod tests;
mod way;

pub use autopilot::Pilot;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use human::{Human, Skill};
pub(crate) use instinct::rival_turn;
