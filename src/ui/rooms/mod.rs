//! A match on everyone's own device.

mod download;
mod lobby;
mod remark;

pub use download::use_lobby;
pub use remark::Remark;
