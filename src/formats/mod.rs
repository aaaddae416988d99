//! Frozen wire formats. Whatever they read is checked whole before anything is done with it.

mod advice;
mod best;
mod byline;
mod checksum;
mod coder;
pub(crate) mod document;
mod identity;
mod link;
#[cfg(test)]
mod link_tests;
mod model;
mod packed;
mod packer;
mod percent;
mod route;
mod run_code;
#[cfg(test)]
mod tests;
mod verify;
pub(crate) mod wrapping;

pub use advice::advise;
pub(crate) use advice::{Advice, Odds, WITH_DEPTH};
pub(crate) use best::Best;
pub(crate) use byline::{Byline, Name, Tries};
pub(crate) use checksum::{checksum, crc32};
pub(crate) use identity::{GameType, Identity, LevelId, Practice, Tally};
pub(crate) use link::{Link, MAX_LINK_CHARS};
pub(crate) use packer::Packer;
pub(crate) use route::{LinkError, MOST_GHOSTS, Route};
pub(crate) use run_code::{RunCheck, RunWriter, moves_code};
pub(crate) use wrapping::MAX_CODE_BYTES;
pub use wrapping::RunError;
