//! A match on several devices. It does no I/O: a [`Device`] is told what has come and what time it is, and says
//! what to send. `docs/rooms.md` has the protocol.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod benchmark;
mod clock;
mod contacts;
mod device;
mod key;
mod line;
mod message;
mod mqtt;
mod referee;
mod round;
mod seal;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod simulation;
mod state;
mod steering;
mod succession;
mod table;
#[cfg(test)]
mod tests;
mod update;

pub(crate) use self::{
    device::{Device, Trouble},
    key::Key,
    line::{Order, Relay, Report},
    state::Room,
    table::{Mishap, Stage, Table, Version},
};
