//! The book of records, and the player's data.

mod backup;
mod tables;

pub use tables::RecordBook;
