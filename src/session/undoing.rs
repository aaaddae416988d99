//! A puzzle's history: undo, redo, and a restart that can be taken back.

use super::{
    Cue, Request, Session, Status,
    jump::{go_back_to, mark_jump},
    stepping,
};
use crate::game::Run;

const MOST_RESTARTS: usize = 20;

impl Session {
    pub fn can_undo(&self) -> bool {
        self.is_puzzle() && (self.game().steps() > 0 || !self.undoing.restarted.is_empty())
    }

    pub fn can_redo(&self) -> bool {
        let ahead = self.undoing.ahead.as_ref().map_or(&[][..], Run::swerves);
        ahead.len() > self.run.swerves().len() && ahead.starts_with(self.run.swerves())
    }
}

/// Unlike rewinding, it costs the run nothing. Before the first move it takes back the last restart.
pub(super) fn undo(session: &mut Session, moves: u32, requests: &mut Vec<Request>) {
    let steps = session.game().steps();
    if steps > 0 {
        if !session.can_redo() {
            session.undoing.ahead = Some(session.run.clone());
        }
        go_back_to(session, steps.saturating_sub(moves));
    } else if let Some(run) = session.undoing.restarted.pop() {
        session.run = run;
        mark_jump(session);
    }
    if session.status == Status::Ended {
        (session.verdict, session.code) = (None, None);
        requests.push(Request::Reopen);
    }
    play_from_here(session, requests);
}

pub(super) fn redo(session: &mut Session, now: u64, requests: &mut Vec<Request>) {
    let Some(ahead) = &session.undoing.ahead else { return };
    let turns = ahead.swerves()[session.run.swerves().len()].turns(session.game());
    session.status = Status::Running;
    stepping::make_step(session, turns, now, requests);
}

pub(super) fn restart(session: &mut Session, requests: &mut Vec<Request>) {
    if session.game().steps() == 0 {
        return;
    }
    let restarted = &mut session.undoing.restarted;
    if restarted.len() == MOST_RESTARTS {
        restarted.remove(0);
    }
    restarted.push(session.run.clone());
    session.undoing.ahead = None;
    go_back_to(session, 0);
    play_from_here(session, requests);
}

fn play_from_here(session: &mut Session, requests: &mut Vec<Request>) {
    session.recorder.shorten(&session.run);
    session.status = if session.game().steps() == 0 { Status::Ready } else { Status::Running };
    requests.extend([Request::Sound(Cue::Undo), Request::Save]);
}
