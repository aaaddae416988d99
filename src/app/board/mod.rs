//! View models of the board: small values that say what is drawn, and can be compared with what was.

pub(crate) mod face;
pub(crate) mod facts;
pub(crate) mod falls;
pub(crate) mod first_board;
pub(crate) mod fixed_parts;
pub(crate) mod glide;
pub(crate) mod look;
pub(crate) mod marks;
pub(crate) mod model;
pub(crate) mod pieces;
pub(crate) mod scatter;
pub(crate) mod snake;
