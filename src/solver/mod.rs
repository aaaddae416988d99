//! Finds the fewest moves that win, by searching the real [`step`](crate::step).

#[cfg(test)]
pub(crate) mod appraisal;
mod estimate;
mod search;
mod solution;
#[cfg(test)]
mod tests;
mod tree;

pub use search::solve;
pub(crate) use search::{Search, is_stuck, turns_with};
pub use solution::Solution;
