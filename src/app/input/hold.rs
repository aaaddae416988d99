//! What is held down repeats, where nothing moves by itself: in a puzzle, or through a replay.

use super::fingers::Hold;
use crate::{
    app::page::{Event, Page},
    session::{Action, Phase},
};

pub(crate) const REPEAT_MS: u32 = 110;
/// A press that is shorter than this is a single one.
const REPEATS_AFTER_MS: u64 = 400;

/// Sent every [`REPEAT_MS`] while a button is held.
pub(crate) struct Repeat;

impl Event for Hold {
    fn apply(self, page: &mut Page) {
        page.fingers.held = page.is_solving_puzzle().then(|| (self, page.browser.steady_ms()));
    }
}

impl Event for Repeat {
    fn apply(self, page: &mut Page) {
        let is_due = |&(_, since): &(Hold, u64)| page.browser.steady_ms() >= since + REPEATS_AFTER_MS;
        let Some((hold, _)) = page.fingers.held.filter(is_due) else { return };
        let before = Phase::of(&page.session).position();
        page.fingers.swallows_click = true;
        match hold {
            _ if !page.is_game_in_front() => {}
            Hold::Pad(direction) => page.steer(0, direction),
            Hold::Undo if page.repeats(Action::Undo(1)) => page.act(Action::Undo(1)),
            Hold::Undo => {}
            Hold::Redo => page.act(Action::Redo),
        }
        // A button that has become disabled may never tell of its release.
        if Phase::of(&page.session).position() == before {
            page.fingers.held = None;
        }
    }
}

impl Page {
    /// Whether `action` is done again while its key or button stays down.
    pub(super) fn repeats(&self, action: Action) -> bool {
        match action {
            Action::Steer(..) => self.session.is_watching() || self.session.is_puzzle(),
            // It stops at the first move, and does not run on into the attempt before.
            Action::Undo(_) => self.session.game().steps() > 0,
            Action::Redo => true,
            _ => false,
        }
    }
}
