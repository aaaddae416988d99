//! Which screen and dialogs are open, where a link leads, and the browser's history.

pub(crate) mod destination;
mod events;
pub(crate) mod history;
pub(crate) mod location;
pub(crate) mod opening;
pub(crate) mod saved_run;

pub(crate) use self::{events::Navigate, location::Dialog};
