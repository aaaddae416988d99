//! The text form of a game: presets, level files, links and test scenarios all use it.

mod decode;
mod guess;
mod lines;
mod parts;
mod print;
mod read;
mod reading;
mod rows;

pub(crate) use decode::{MAX_BYTES, decode};
pub(crate) use print::{print, print_resolved, settings};
pub(crate) use read::{read, read_pairs, read_resolved};
pub(crate) use reading::Reading;
