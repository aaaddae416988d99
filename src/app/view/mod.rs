//! View models: small values that say what a component shows. The page wraps each in a memo, so a view
//! is drawn again only when its model changes.

pub(crate) mod announcement;
pub(crate) mod board;
pub(crate) mod daily;
pub(crate) mod exit;
pub(crate) mod help;
pub(crate) mod hints;
pub(crate) mod look;
pub(crate) mod medals;
pub(crate) mod offer;
pub(crate) mod outcome;
pub(crate) mod pace;
pub(crate) mod pieces;
pub(crate) mod puzzle;
pub(crate) mod records;
pub(crate) mod report;
pub(crate) mod scores;
pub(crate) mod seats;
pub(super) mod sight;
pub(crate) mod slots;
pub(crate) mod stars;
