//! Real devices on a simulated relay, with bots for players and a seeded supply of bad luck.

mod figures;
mod network;
mod phone;
mod trial;

pub(crate) use self::{figures::Figures, network::Weather, trial::World};
