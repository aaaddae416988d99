//! Real devices on a simulated relay, with bots for players and a seeded supply of bad luck.

mod network;
mod phone;
mod trial;

pub(crate) use self::{
    network::Weather,
    phone::Phone,
    trial::{Figures, World},
};
