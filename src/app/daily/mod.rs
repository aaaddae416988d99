//! The daily challenge: today's, its medals, and the calendar of past ones.

pub(crate) mod medals;
pub(crate) mod pictogram;
pub(crate) mod today;
