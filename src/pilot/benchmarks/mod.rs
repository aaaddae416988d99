//! Games between bots. Each file prints a table of `docs/autopilot.md` for `scripts/bench`, and has a test
//! that checks the table's point on a few games.

pub(crate) mod brawls;
pub(crate) mod ideas;
pub(crate) mod medals;
pub(crate) mod tournament;
pub(crate) mod twists;

/// The value that `percent` in a hundred of `values` fall below.
fn percentile(mut values: Vec<u32>, percent: usize) -> u32 {
    values.sort();
    values[values.len() * percent / 100]
}
