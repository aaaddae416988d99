//! One game as it is played, raced or watched, and what each action does to it.

mod action;
mod activity;
mod following;
mod jump;
mod phase;
mod piece_cue;
mod queue;
mod racing;
mod reduce;
mod speed;
mod state;
mod stepping;
#[cfg(test)]
mod tests;
mod undoing;
mod verdict;

pub(crate) use action::{Action, Cue, Request};
pub(crate) use activity::{Activity, Company, Ghost};
pub(crate) use phase::Phase;
pub(crate) use reduce::reduce;
pub(crate) use speed::Speed;
pub(crate) use state::{Session, Status};
pub(crate) use verdict::Verdict;
