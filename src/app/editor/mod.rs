//! The editor screen, and the player's own levels.

pub(crate) mod check;
pub(crate) mod draft;
mod errand;
mod events;
mod own_levels;
pub(crate) mod starters;
pub(crate) mod trials;
pub(crate) mod zoom;

pub(crate) use errand::EditorErrand;
pub(crate) use events::EditorEvent;
