//! One challenge a day, the same for everyone. All of it is frozen: a day's rules and medals never
//! change. Other challenges need a new series, which starts on a date still to come.

mod day;
mod medal;
mod puzzle;
mod recipe;
mod rota;
mod scenery;
mod series;
mod targets;

pub(crate) use day::Day;
pub(crate) use medal::{Medal, Targets};
pub(crate) use puzzle::DailyPuzzle;
pub use puzzle::daily_puzzle;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use puzzle::{mirrored, puzzle_line};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use recipe::Recipe;
pub(crate) use series::Series;
