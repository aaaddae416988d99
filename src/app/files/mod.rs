//! Opening whatever is chosen, dropped or pasted.

mod events;
pub(crate) mod link_finder;
pub(crate) mod reader;

pub(crate) use events::FileEvent;
