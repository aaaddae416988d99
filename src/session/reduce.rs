//! The controls: what each action does in each status.

use super::{
    Action, Activity, Cue, Request, Session, Speed, Status,
    jump::{go_back_to, mark_jump},
    state::Wait,
    stepping, undoing,
};
use crate::{
    formats::Practice,
    game::{Cause, Game},
    grid::Direction,
    pilot::Pilot,
};

const COUNTDOWN_BEATS: u8 = 3;
const ENDGAME_PERCENT: usize = 80;

/// Applies `action` at `now`, in milliseconds on any steady clock.
pub(crate) fn reduce(session: &mut Session, action: Action, now: u64) -> Vec<Request> {
    use Action::*;
    use Status::*;

    let mut requests = Vec::new();
    let is_watching = session.is_watching();
    match (action, session.status) {
        (Tick, Running) if session.has_clock() => stepping::tick(session, now, &mut requests),
        (Tick, Countdown(beats)) => requests.push(session.count_down(beats - 1)),
        (Primary | TogglePause | Pause, Running) => requests.push(session.pause()),
        (Primary | TogglePause | Pause, Countdown(_)) => {
            session.forget_turns();
            session.status = Ready;
        }
        (Primary | Confirm | TogglePause, Paused) if is_watching => {
            if session.game().steps() == session.run.game().steps() {
                seek(session, 0);
            }
            session.status = Running;
        }
        (Primary | Confirm | TogglePause, Paused) => session.status = Running,
        (SetSpeed(speed), _) if is_watching || session.is_piloted() => session.speed = speed,

        (Seek(steps), _) if is_watching => seek(session, steps),
        (Restart, _) | (Primary | Confirm, Ended) if is_watching => {
            seek(session, 0);
            session.status = Running;
        }
        (Steer(_, direction @ (Direction::Left | Direction::Right)), _) if is_watching => {
            session.status = Paused;
            let by = direction.offset().0.into();
            seek(session, session.game().steps().saturating_add_signed(by));
        }
        _ if is_watching => {}

        (Primary | Confirm, Ready) => {
            start(session, &mut requests);
            make_first_step(session, now, &mut requests);
        }
        (Primary, Ended) if session.has_just_ended(now) => {}
        (Primary | Confirm, Ended) => requests.push(Request::PlayOn),
        (Restart, _) if session.can_undo() && session.status != Ended => {
            undoing::restart(session, &mut requests)
        }
        (Restart, _) => requests.push(Request::NewGame),
        (Steer(seat, direction), _) => {
            steer(session, seat % session.players(), direction, now, &mut requests)
        }
        (Swerve(seat, swerve), _) => {
            let seat = seat % session.players();
            let direction = intended_heading(session, seat).swerved(swerve);
            steer(session, seat, direction, now, &mut requests);
        }
        (TogglePilot, _) if !session.can_toggle_pilot() => {}
        (TogglePilot, _) if session.is_piloted() => {
            session.take_over();
            // Nobody can take the wheel at speed with a hand still on the mouse.
            if session.status == Running {
                requests.push(session.pause());
            }
        }
        (TogglePilot, _) => engage_pilot(session, &mut requests),
        (PractiseEndgame, Ready) => {
            engage_pilot(session, &mut requests);
            session.speed = Speed::FASTEST;
            session.hand_over_at = Some((session.game().capacity() * ENDGAME_PERCENT).div_ceil(100));
        }
        (Rewind, Ended) => rewind(session, &mut requests),
        (Undo(moves), _) if session.can_undo() => undoing::undo(session, moves, &mut requests),
        (Redo, _) if session.can_redo() => undoing::redo(session, now, &mut requests),
        _ => {}
    }
    requests
}

fn steer(session: &mut Session, seat: usize, direction: Direction, now: u64, requests: &mut Vec<Request>) {
    let snake = &session.game().snakes()[seat];
    let (heading, is_dazed) = (snake.heading(), snake.is_dazed());
    let is_blocked = |game: &Game| {
        let next = game.board().exit(snake.head(), direction);
        next.is_none_or(|next| game.entry(next, direction, snake.keys()).is_err())
    };
    let starts_with_a_crash =
        session.status == Status::Ready && session.has_clock() && is_blocked(session.game());
    let is_reversal = direction == heading.opposite();
    let is_first_key = session.status == Status::Ready;
    // Elsewhere a one-way carries the snake on, but in a puzzle that would cost a move.
    let is_held = !is_reversal && !session.game().may_leave(session.game().snakes()[seat].head(), direction);
    if is_held && session.is_puzzle() && session.status != Status::Ended {
        (session.refusals, session.events.bumped) = (session.refusals + 1, Some(Cause::OneWay));
        return requests.push(Request::Sound(Cue::Bump));
    }
    if is_reversal && !session.has_clock() && session.status != Status::Ended {
        (session.refusals, session.events.bumped) = (session.refusals + 1, None);
    }
    match session.status {
        Status::Ended => {
            if let Some(verdict) = &mut session.verdict {
                verdict.note_key(direction, now);
            }
            return;
        }
        Status::Running if seat == session.seat && session.is_piloted() => session.take_over(),
        Status::Running => {}
        Status::Ready
            if (is_reversal || starts_with_a_crash) && session.has_clock() && session.players() == 1 =>
        {
            return requests.push(Request::CannotStart { is_reversal });
        }
        _ if is_reversal => return,
        Status::Ready if starts_with_a_crash => return,
        Status::Ready => start(session, requests),
        // Before the round begins a player may change their mind.
        Status::Countdown(_) => session.queues[seat].clear(),
        Status::Paused => {
            if seat == session.seat {
                session.take_over();
            }
            session.status = Status::Running;
        }
    }

    if !session.has_clock() {
        if !is_reversal {
            session.queues[seat].replace(direction);
            stepping::advance(session, now, requests);
        }
    } else if is_dazed {
        // Until the snake comes round, a player may change their mind.
        if !is_reversal {
            session.queues[seat].replace(direction);
        }
    } else if session.is_bracing() && session.queues[seat].next().is_none() {
        // Only a turn that saves the snake is worth taking now, and that may be straight on.
        if !is_reversal && !session.game().would_crash(seat, direction) {
            session.queues[seat].replace(direction);
        }
    } else {
        session.queues[seat].push(direction, heading);
        if is_first_key {
            make_first_step(session, now, requests);
        }
    }
}

/// The way that the player believes the snake to be facing.
fn intended_heading(session: &Session, seat: usize) -> Direction {
    let snake = &session.game().snakes()[seat];
    let heading = snake.heading();
    match (session.wait, session.queues[seat].next()) {
        (Wait::Grace(doomed), None) => doomed,
        _ if snake.is_dazed() || matches!(session.status, Status::Countdown(_)) => heading,
        _ => session.queues[seat].final_heading(heading),
    }
}

fn start(session: &mut Session, requests: &mut Vec<Request>) {
    if session.players() > 1 {
        requests.push(session.count_down(COUNTDOWN_BEATS));
    } else {
        session.status = Status::Running;
    }
}

/// A lone snake answers the first key at once, without waiting for the clock.
fn make_first_step(session: &mut Session, now: u64, requests: &mut Vec<Request>) {
    if session.status == Status::Running && session.has_clock() {
        stepping::tick(session, now, requests);
    }
}

fn seek(session: &mut Session, steps: u32) {
    let shown = session.run.game_at(steps);
    session.status = match session.status {
        _ if shown.outcome().is_some() => Status::Ended,
        _ if shown.steps() == session.run.game().steps() => Status::Paused,
        Status::Ended => Status::Paused,
        status => status,
    };
    session.activity = Activity::Watch(Box::new(shown));
    mark_jump(session);
}

fn engage_pilot(session: &mut Session, requests: &mut Vec<Request>) {
    if !session.identity.is_practice() {
        requests.push(Request::Branch);
    }
    session.identity.practice = Some(Practice::Autopilot);
    session.forget_turns();
    session.pilot = Some(Pilot::new());
    session.status = Status::Running;
}

fn rewind(session: &mut Session, requests: &mut Vec<Request>) {
    let Some(steps) = session.verdict.as_ref().and_then(|verdict| verdict.rewind_to) else { return };
    go_back_to(session, steps);
    session.identity.practice.get_or_insert(Practice::Rewound);
    (session.status, session.verdict, session.code) = (Status::Paused, None, None);
    requests.push(Request::Branch);
}
