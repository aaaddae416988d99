//! Cells and snakes as SVG path data. Distances are hundredths of a cell, so they are whole numbers.

mod ends;
mod face;
mod ground;
mod middle;
mod paths;
mod point;
mod pose;
pub mod road;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use ends::Ends;
pub(crate) use face::FACE;
pub(crate) use ground::{hedges, lone_cells, stripes, waves};
pub(crate) use middle::Middle;
pub(crate) use paths::{blocks, degrees, dots, list, place, ratio, unique_id, view_box};
pub(crate) use point::{Point, SIDE, WHOLE};
pub(crate) use pose::{Outline, Pose};
pub(crate) use trail::Trail;
