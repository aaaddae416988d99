//! Showing a step that does not follow from the one before.

use super::{Activity, Session};
use crate::game::Events;

pub(super) fn go_back_to(session: &mut Session, steps: u32) {
    session.run.rewind(steps);
    session.take_over();
    mark_jump(session);
}

pub(super) fn mark_jump(session: &mut Session) {
    if let Activity::Race(ghosts) = &mut session.activity {
        for ghost in ghosts {
            (ghost.shown, ghost.fell) = (ghost.run.game_at(session.run.game().steps()), 0);
        }
    }
    session.events = Events::default();
    session.quick_meals = (0, 0);
    session.stepped_at = None;
    session.jumps += 1;
}
