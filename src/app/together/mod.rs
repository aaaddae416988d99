//! Setting up a match.

pub(crate) mod lineup;
pub(crate) mod seats;
