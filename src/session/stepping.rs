//! What a tick of the clock does.

use super::{Activity, Cue, Request, Session, Status, Verdict, piece_cue::piece_cue, state::Wait};
use crate::{
    formats::GameType,
    game::{Cause, Outcome, Run, Turns},
    pilot::rival_turn,
};

/// A page that is killed loses two seconds at most, with a tick of up to a second. A whole browser that is
/// killed loses more, as it takes up to 15 seconds to put storage on the disk.
const SAVE_EVERY_MS: u64 = 1000;
/// A longer run by the pilot is saved only when it pauses: saving it as it goes would take a frame.
const MOST_PILOT_STEPS_SAVED_IN_PLAY: u32 = 200_000;
/// A meal this soon after the last one sounds a note higher.
const QUICK_MEAL_STEPS: u32 = 14;

pub(super) fn tick(session: &mut Session, now: u64, requests: &mut Vec<Request>) {
    if session.is_watching() {
        return replay(session, now, requests);
    }
    match std::mem::replace(&mut session.wait, Wait::None) {
        Wait::Flip => {}
        Wait::Grace(doomed) => {
            if session.queues[0].next().is_none() {
                session.queues[0].replace(doomed);
            }
            advance(session, now, requests);
        }
        Wait::None if begin_grace(session) => {}
        Wait::None => advance(session, now, requests),
    }
}

/// Holds a lone snake that is about to crash for a tick, and says whether it did.
fn begin_grace(session: &mut Session) -> bool {
    let game = session.run.game();
    let heading = game.snakes()[0].heading();
    let doomed = session.queues[0].next().unwrap_or(heading);
    if !game.setup().grace
        || game.snakes().len() > 1
        || session.pilot.is_some()
        || !game.would_crash(0, doomed)
    {
        return false;
    }
    // A turn that was queued behind the fatal one stays only if it saves the snake.
    let queue = &mut session.queues[0];
    queue.pop();
    if queue.next().is_some_and(|turn| turn == heading.opposite() || game.would_crash(0, turn)) {
        queue.clear();
    }
    session.wait = Wait::Grace(doomed);
    true
}

/// Makes one step, with the turn that each seat's keys, pilot or bot has ready.
pub(super) fn advance(session: &mut Session, now: u64, requests: &mut Vec<Request>) {
    let turns = gather_turns(session);
    make_step(session, turns, now, requests);
}

pub(super) fn make_step(session: &mut Session, turns: Turns, now: u64, requests: &mut Vec<Request>) {
    if session.game().steps() == Run::MAX_STEPS {
        requests.push(session.pause());
        return requests.push(Request::StepLimit);
    }
    let had_beaten_best = session.has_beaten_best();
    session.events = session.run.step(turns);
    if session.events.bumped.is_some() {
        (session.refusals, session.refused_way) = (session.refusals + 1, turns[session.seat]);
        // The pilot would try the same move for ever.
        session.take_over();
        let is_drop = session.events.bumped == Some(Cause::Drop);
        return requests.push(Request::Sound(if is_drop { Cue::Plunge } else { Cue::Bump }));
    }
    session.stepped_at = Some(now);
    if let Activity::Race(ghosts) = &mut session.activity {
        for ghost in ghosts {
            ghost.fell = ghost.run.replay_step(&mut ghost.shown).map_or(0, |events| events.fell);
        }
    }
    (0..session.players()).for_each(|player| settle_turns(session, player));

    count_quick_meals(session);
    let beats_best = session.has_beaten_best() && !had_beaten_best;
    requests.extend(sounds(session, beats_best));
    if session.game().outcome().is_some() {
        finish(session, now);
        requests.push(Request::Save);
    } else if session.hand_over_at.is_some_and(|length| session.snake().length() >= length) {
        session.take_over();
        requests.push(session.pause());
    } else if is_save_due(session, now) {
        session.saved_at = now;
        requests.push(Request::Save);
    }
}

fn gather_turns(session: &mut Session) -> Turns {
    let game = session.run.game();
    let mut turns = Turns::default();
    for (index, snake) in game.snakes().iter().enumerate().filter(|(_, snake)| snake.is_alive()) {
        turns[index] = match index < game.setup().players.into() {
            // The turn is kept until the snake can take it.
            true if snake.is_dazed() => session.queues[index].next(),
            true => session.queues[index].pop(),
            false => rival_turn(game, index, game.setup().strength),
        };
    }
    if let Some(pilot) = &mut session.pilot {
        turns[session.seat] = pilot.turn(game);
    }
    turns
}

/// Drops the turns that the last step has made stale.
fn settle_turns(session: &mut Session, player: usize) {
    let (snake, queue) = (&session.run.game().snakes()[player], &mut session.queues[player]);
    let (has_flipped, has_crashed) = (session.events.flipped[player], session.events.crashed[player]);
    let has_come_round = !snake.is_dazed() && queue.next() == Some(snake.heading());
    if has_flipped || has_crashed || has_come_round {
        queue.clear();
    }
    if has_flipped && !snake.is_dazed() && session.pilot.is_none() {
        session.wait = Wait::Flip;
    }
}

fn is_save_due(session: &Session, now: u64) -> bool {
    if session.is_piloted() && session.game().steps() > MOST_PILOT_STEPS_SAVED_IN_PLAY {
        return false;
    }
    let scored = session.points_won() > 0;
    // Without a clock there may never be a later step to save at.
    now >= session.saved_at + SAVE_EVERY_MS
        || !session.has_clock()
        || scored && session.score() > session.best.score && session.sets_records()
}

pub(super) fn finish(session: &mut Session, now: u64) {
    session.status = Status::Ended;
    session.forget_turns();
    session.hand_over_at = None;
    session.verdict = Some(Verdict::of(&session.run, Some(now)));
    session.code = Some(session.recorder.code(&session.run));
    if let (GameType::Match(tally), Some(winner)) =
        (&mut session.identity.game_type, session.run.game().round_winner())
    {
        tally.0[winner] = tally.0[winner].saturating_add(1);
    }
}

pub(super) fn count_quick_meals(session: &mut Session) {
    if session.events.ate[session.seats_here()].iter().any(|&foods| foods > 0) {
        let (steps, (count, last)) = (session.game().steps(), session.quick_meals);
        let is_quick = steps - last <= QUICK_MEAL_STEPS;
        session.quick_meals = (if is_quick { count + 1 } else { 1 }, steps);
    }
}

fn replay(session: &mut Session, now: u64, requests: &mut Vec<Request>) {
    let Activity::Watch(shown) = &mut session.activity else { return };
    let events = session.run.replay_step(shown);
    if shown.steps() == session.run.game().steps() {
        session.status = if shown.outcome().is_some() { Status::Ended } else { Status::Paused };
    }
    (session.events, session.stepped_at) = (events.unwrap_or_default(), Some(now));
    count_quick_meals(session);
    requests.extend(sounds(session, false));
}

fn reaches_a_medal(session: &Session) -> bool {
    let (score, gained) = (session.score(), session.points_won());
    session.targets.is_some_and(|targets| targets.medal(score) > targets.medal(score.saturating_sub(gained)))
}

/// A fall comes after the move, so it is heard as well.
pub(super) fn sounds(session: &Session, beats_best: bool) -> impl Iterator<Item = Request> + use<> {
    let has_fallen = (session.events.fell > 0 || session.events.box_fell) && session.speed.is_at_most(4);
    cue(session, beats_best).into_iter().chain(has_fallen.then_some(Cue::Fall)).map(Request::Sound)
}

/// The one sound for the last move. At speed only the ending has one.
fn cue(session: &Session, beats_best: bool) -> Option<Cue> {
    let (game, events) = (session.game(), &session.events);
    let any_player = |happened: &dyn Fn(usize) -> bool| session.seats_here().any(happened);
    Some(match game.outcome() {
        Some(Outcome::Won) if session.is_in_room() && game.winner() != Some(session.seat) => Cue::Crash,
        Some(Outcome::Won) => Cue::Win,
        Some(Outcome::Over) => Cue::Crash,
        None if !session.speed.is_at_most(4) => return None,
        None if any_player(&|player| events.crashed[player]) => Cue::Crash,
        None if events.exit_opened => Cue::ExitOpen,
        None if reaches_a_medal(session) => Cue::Medal,
        None if beats_best => Cue::Best,
        None if any_player(&|player| events.poisoned[player]) => Cue::Poison,
        None if any_player(&|player| events.bonus[player] > 0) => Cue::Bonus,
        None if any_player(&|player| events.ate[player] > 0) => Cue::Eat(session.quick_meals.0),
        None => return piece_cue(game, events, session.players()),
    })
}
