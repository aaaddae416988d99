//! The book of records, and exporting or erasing all that is stored.

pub(crate) mod bests;
mod events;
pub(crate) mod tables;

pub(crate) use events::RecordsEvent;
