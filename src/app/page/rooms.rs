//! What the rest of the page knows of rooms, which are a download of their own.

use crate::{
    room::{Order, Relay},
    session::Action,
};
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Rooms {
    /// Those that the site lists.
    pub relays: Vec<Relay>,
    /// Devices play together only if this is the same on all.
    pub build: String,
    /// Has the browser carry out an order. What comes of it is a `Report`, later.
    pub order: Rc<dyn Fn(Order)>,
}

/// What the rest of the page asks of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoomErrand {
    /// The address is a room's.
    Enter,
    Leave,
    Act(Action),
    /// Takes everyone back to the lobby.
    SetUp,
}
