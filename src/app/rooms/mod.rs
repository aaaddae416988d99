//! A match on everyone's own device. The protocol is in `src/room`; here it meets the page.

pub(crate) mod events;
pub(crate) mod lobby;
pub(crate) mod visit;
