//! A match on everyone's own device.

mod download;
mod lobby;

pub use download::use_lobby;
