//! Games measured with the [`Human`](super::Human) bot. Each file prints a table of `docs/autopilot.md`
//! from an ignored test, and checks its point on a few games in an ordinary one.

pub(crate) mod ideas;
mod medals;
mod twists;

/// The value that `percent` in a hundred of `values` fall below.
fn percentile(mut values: Vec<u32>, percent: usize) -> u32 {
    values.sort();
    values[values.len() * percent / 100]
}
