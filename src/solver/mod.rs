//! Finds the fewest moves that win, by searching the real [`step`](crate::step).

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod appraisal;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod benchmark;
mod depth;
mod estimate;
mod graph;
mod search;
mod solution;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use depth::Depth;
pub(crate) use graph::Graph;
pub use search::solve;
pub(crate) use search::{Search, is_stuck, turns_with};
pub use solution::Solution;
