//! Frozen wire formats. Whatever they read is checked whole before anything is done with it.

mod checksum;
mod coder;
pub(crate) mod document;
mod identity;
mod model;
mod percent;
mod route;
pub(crate) mod run_code;
#[cfg(test)]
mod tests;

pub(crate) use checksum::checksum;
pub(crate) use identity::LevelId;
pub(crate) use route::{LinkError, Route, play_fragment};
pub use run_code::RunError;
pub(crate) use run_code::{MAX_CODE_BYTES, RunCheck, RunWriter};
