//! Moving to another device, and into an app on the Home Screen.

mod install;
mod link;

pub use self::{install::Install, link::Move};
