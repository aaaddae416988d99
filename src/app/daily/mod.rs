//! The daily challenge and the daily puzzle: today's, the medals, and the calendar of past ones.

pub(crate) mod challenge;
pub(crate) mod medals;
pub(crate) mod pictogram;
pub(crate) mod puzzle;
mod solving;
pub(crate) mod today;
