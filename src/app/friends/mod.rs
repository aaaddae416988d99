//! Friends: their results in the dailies, as links bring them, and the tables that compare those.

mod events;
pub(crate) mod inbox;
mod proof;
pub(crate) mod tables;

pub(crate) use events::FriendsEvent;
