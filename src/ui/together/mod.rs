//! Setting up a match, and sharing a touch screen.

mod door;
mod halves;
mod lineup;

pub use self::{door::Together, halves::Halves};
pub use lineup::{MatchChoices, MatchRules, Seats};
