//! Setting up a match, and sharing a touch screen.

mod halves;
mod lineup;

pub use self::{halves::Halves, lineup::Together};
