//! Today's challenge, its medals and the calendar.

mod calendar;
mod medals;
mod today;

pub use self::{medals::MedalTargets, today::Daily};
