//! The book of records, and the player's data.

mod backup;
mod bests;
mod tables;

pub use tables::RecordBook;
