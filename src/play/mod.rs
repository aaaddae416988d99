//! What the player is doing, and what each input does to it. Nothing here knows of a browser.

mod action;
mod editor;
mod flaw;
mod metronome;
mod miniature;
mod phase;
mod piece_cue;
mod queue;
mod reduce;
mod session;
mod speed;
mod stepping;
mod swipe;
#[cfg(test)]
mod tests;
mod tool;
mod verdict;

pub(crate) use action::{Action, Command, Cue};
pub(crate) use editor::Editor;
pub(crate) use flaw::Flaw;
pub(crate) use metronome::Metronome;
pub(crate) use miniature::miniature;
pub(crate) use phase::Phase;
pub(crate) use reduce::reduce;
pub(crate) use session::{Activity, Session, Status};
pub(crate) use speed::Speed;
pub(crate) use swipe::Swipe;
pub(crate) use tool::Tool;
pub(crate) use verdict::Verdict;
