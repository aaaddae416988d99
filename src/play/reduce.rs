//! The controls: what each action does in each status.

use super::{Activity, Session, Speed, Status, session::Wait, stepping};
use crate::{
    game::Events,
    grid::{Direction, Swerve},
    pilot::Pilot,
};

const COUNTDOWN_BEATS: u8 = 3;
const ENDGAME_PERCENT: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Tick,
    /// A player's direction. In a game for one, any player's steers.
    Steer(usize, Direction),
    /// A player's turn to the snake's own left or right.
    Swerve(usize, Swerve),
    /// Space: start, pause, resume or play again.
    Primary,
    /// Enter: start, resume or play again.
    Confirm,
    /// P and Escape.
    TogglePause,
    /// The player's attention has gone elsewhere.
    Pause,
    Restart,
    /// Shows a replay after this many steps.
    Seek(u32),
    SetSpeed(Speed),
    TogglePilot,
    PractiseEndgame,
    Rewind,
}

/// What the page should do once the state has been released.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Play(Cue),
    Save,
    /// The run has become practice, and is saved apart from the real one that it came from.
    Branch,
    NewGame,
    /// The run is as long as a run can be.
    StepLimit,
}

/// A moment that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// With how many foods have been eaten.
    Eat(u32),
    Bonus,
    Poison,
    Best,
    Crash,
    Win,
    Beat,
    Go,
}

/// Applies `action` at `now`, in milliseconds on any steady clock.
pub(crate) fn reduce(session: &mut Session, action: Action, now: u64) -> Vec<Effect> {
    use {Action::*, Status::*};

    let mut effects = Vec::new();
    let is_watching = session.is_watching();
    match (action, session.status) {
        (Tick, Running) if session.has_clock() => stepping::tick(session, now, &mut effects),
        (Tick, Countdown(beats)) => count_down(session, beats - 1, &mut effects),
        (Primary | TogglePause | Pause, Running) => pause(session, &mut effects),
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

        (Primary | Confirm, Ready) => start(session, &mut effects),
        (Primary, Ended) if session.has_just_ended(now) => {}
        (Restart, _) | (Primary | Confirm, Ended) => effects.push(Effect::NewGame),
        (Steer(player, direction), _) => {
            steer(session, player % session.players(), direction, now, &mut effects)
        }
        (Swerve(player, swerve), _) => {
            let player = player % session.players();
            let direction = intended_heading(session, player).swerved(swerve);
            steer(session, player, direction, now, &mut effects);
        }
        (TogglePilot, _) if !session.can_toggle_pilot() => {}
        (TogglePilot, _) if session.is_piloted() => {
            take_over(session);
            // Nobody can take the wheel at speed with a hand still on the mouse.
            if session.status == Running {
                pause(session, &mut effects);
            }
        }
        (TogglePilot, _) => engage_pilot(session, &mut effects),
        (PractiseEndgame, Ready) => {
            engage_pilot(session, &mut effects);
            session.speed = Speed::FASTEST;
            session.hand_over_at = Some((session.game().capacity() * ENDGAME_PERCENT).div_ceil(100));
        }
        (Rewind, Ended) => rewind(session, &mut effects),
        _ => {}
    }
    effects
}

fn steer(session: &mut Session, player: usize, direction: Direction, now: u64, effects: &mut Vec<Effect>) {
    let snake = &session.game().snakes()[player];
    let (head, heading) = (snake.head(), snake.heading());
    let is_reversal = direction == heading.opposite();
    match session.status {
        Status::Ended => {
            if let Some(verdict) = &mut session.verdict {
                verdict.note_key(direction, now);
            }
            return;
        }
        Status::Running if player == 0 && session.is_piloted() => take_over(session),
        Status::Running => {}
        _ if is_reversal => return,
        Status::Ready if session.has_clock() && session.game().board().exit(head, direction).is_none() => {
            return;
        }
        Status::Ready => start(session, effects),
        // Before the round begins a player may change their mind.
        Status::Countdown(_) => session.queues[player].clear(),
        Status::Paused => {
            if player == 0 {
                take_over(session);
            }
            session.status = Status::Running;
        }
    }

    if !session.has_clock() {
        if !is_reversal {
            session.queues[player].replace(direction);
            stepping::advance(session, now, effects);
        }
    } else if session.is_bracing() && session.queues[player].next().is_none() {
        // Only a turn that saves the snake is worth taking now, and that may be straight on.
        if !is_reversal && !session.game().would_crash(player, direction) {
            session.queues[player].replace(direction);
        }
    } else {
        session.queues[player].push(direction, heading);
    }
}

/// The way that the player believes the snake to be facing.
fn intended_heading(session: &Session, player: usize) -> Direction {
    let heading = session.game().snakes()[player].heading();
    match (session.wait, session.queues[player].next()) {
        (Wait::Grace(doomed), None) => doomed,
        _ if matches!(session.status, Status::Countdown(_)) => heading,
        _ => session.queues[player].final_heading(heading),
    }
}

fn start(session: &mut Session, effects: &mut Vec<Effect>) {
    if session.players() > 1 {
        count_down(session, COUNTDOWN_BEATS, effects);
    } else {
        session.status = Status::Running;
    }
}

fn count_down(session: &mut Session, beats: u8, effects: &mut Vec<Effect>) {
    session.status = if beats > 0 { Status::Countdown(beats) } else { Status::Running };
    effects.push(Effect::Play(if beats > 0 { Cue::Beat } else { Cue::Go }));
}

pub(super) fn pause(session: &mut Session, effects: &mut Vec<Effect>) {
    session.status = Status::Paused;
    session.forget_turns();
    effects.push(Effect::Save);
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

fn engage_pilot(session: &mut Session, effects: &mut Vec<Effect>) {
    if !session.is_practice {
        session.is_practice = true;
        effects.push(Effect::Branch);
    }
    session.forget_turns();
    session.pilot = Some(Pilot::new());
    session.status = Status::Running;
}

pub(super) fn take_over(session: &mut Session) {
    (session.pilot, session.hand_over_at, session.speed) = (None, None, Speed::NORMAL);
}

fn rewind(session: &mut Session, effects: &mut Vec<Effect>) {
    let Some(steps) = session.verdict.as_ref().and_then(|verdict| verdict.rewind_to) else { return };
    session.run.rewind(steps);
    if let Activity::Race(ghost) = &mut session.activity {
        ghost.shown = ghost.run.game_at(steps);
    }
    take_over(session);
    (session.status, session.verdict, session.is_practice) = (Status::Paused, None, true);
    mark_jump(session);
    effects.push(Effect::Branch);
}

fn mark_jump(session: &mut Session) {
    session.events = Events::default();
    session.epoch.jumps += 1;
}
