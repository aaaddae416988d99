//! Sharing a run or a level.

mod events;
pub(crate) mod share;

pub(crate) use events::ShareEvent;
