//! Progress that travels: to another device by a link, and into an installed app.

mod events;
pub(crate) mod packed;

pub(crate) use events::MoveEvent;
