//! The menu, and Help.

mod doors;
mod events;
pub(crate) mod help;

pub(crate) use events::MenuEvent;
