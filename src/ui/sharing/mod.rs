//! Sharing by hand, where the system has no sheet for it.

mod link;

pub use link::ShareLink;
