//! Cells and snakes as SVG path data. Distances are hundredths of a cell, so they are whole numbers.

mod paths;
mod pose;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use paths::{Point, WHOLE, blocks, degrees, list, place, ratio, unique_id, view_box};
pub(crate) use pose::{Outline, Pose, pieces};
pub(crate) use trail::Trail;
