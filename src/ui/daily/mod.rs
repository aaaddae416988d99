//! Today's puzzle and challenge, the medals and the calendar.

mod calendar;
mod medals;
mod puzzle;
mod today;

pub use self::{
    medals::{MedalTargets, MedalWon},
    today::Daily,
};
