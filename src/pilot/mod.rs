//! The autopilot and the rivals: they read a [`Game`](crate::Game) and return a turn.
//!
//! On an open board the autopilot keeps to one-way [`lanes`], where it can prove that a route is
//! safe ([`position`]) and searches for a quick one ([`route`], [`draft`]). Everywhere else it
//! plays as the rivals do, by looking round before each step ([`survey`], [`instinct`]).

mod autopilot;
#[cfg(test)]
mod brawls;
mod draft;
mod draws;
mod instinct;
mod joins;
mod lanes;
mod planner;
mod position;
mod route;
mod survey;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tournament;
mod way;

pub use autopilot::Pilot;
pub(crate) use instinct::rival_turn;
