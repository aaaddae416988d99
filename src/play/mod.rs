//! What the player is doing, and what each input does to it. Nothing here knows of a browser.

mod destination;
mod editor;
mod miniature;
mod queue;
mod reduce;
mod session;
mod speed;
mod standing;
mod stepping;
mod swipe;
#[cfg(test)]
mod tests;
pub(crate) mod tweak;
mod verdict;

pub(crate) use destination::Destination;
pub(crate) use editor::{Editor, Flaw, Tool};
pub(crate) use miniature::miniature;
pub(crate) use reduce::{Action, Cue, Effect, reduce};
pub(crate) use session::{Activity, Session, Status};
pub(crate) use speed::Speed;
pub(crate) use standing::Standing;
pub(crate) use swipe::Swipe;
pub(crate) use verdict::Verdict;
