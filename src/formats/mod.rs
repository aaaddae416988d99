//! Frozen wire formats. Whatever they read is checked whole before anything is done with it.

mod advice;
mod checksum;
mod coder;
pub(crate) mod document;
mod identity;
mod link;
#[cfg(test)]
mod link_tests;
mod model;
mod packed;
mod percent;
mod route;
mod run_code;
#[cfg(test)]
mod tests;
mod verify;
pub(crate) mod wrapping;

pub use advice::advise;
pub(crate) use advice::{Advice, Odds, WITH_DEPTH};
pub(crate) use checksum::checksum;
pub(crate) use identity::{GameType, Identity, LevelId, Practice, Tally};
pub(crate) use link::{Link, MAX_LINK_CHARS};
pub(crate) use route::{LinkError, Route};
pub(crate) use run_code::{RunCheck, RunWriter};
pub(crate) use wrapping::MAX_CODE_BYTES;
pub use wrapping::RunError;
