//! How a run ended. The result, the announcer and a shared text all take their words from here.

use super::{exit, names};
use crate::{
    app::daily::medals,
    formats::{Identity, Practice, Tally},
    game::{Game, Outcome},
    rules::Goal,
    session::Session,
    words::{self as w, Phrase, Text, ToPhrase},
};
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub headline: Phrase,
    /// Why it ended, and what would have saved it.
    pub cause: Phrase,
    /// Each with its caption.
    pub figures: Vec<(String, Phrase)>,
    pub is_new_best: bool,
}

impl Report {
    /// `streak` is shown for a daily.
    pub fn of(session: &Session, streak: u32) -> Self {
        Self {
            headline: headline(session),
            cause: cause(session),
            figures: figures(session, streak),
            is_new_best: session.is_new_best(),
        }
    }
}

pub(crate) fn headline(session: &Session) -> Phrase {
    let game = session.game();
    if session.players() > 1 || session.is_match() && session.ghost().is_none() {
        return round_headline(session);
    }
    if let Some(headline) = medals::headline(session) {
        return headline;
    }
    let pilot_played = session.identity.practice == Some(Practice::Autopilot);
    // A replay doesn't tell who steered at its end.
    let pilot_finished = session.is_piloted() || session.is_watching() && pilot_played;
    let rival = session.ghost().and_then(|ghost| ghost.name.as_ref()).filter(|_| !pilot_played);
    let headline = match (session.race_result(), game.outcome()) {
        (Some(Ordering::Greater), _) if rival.is_some() && session.ghosts().len() > 1 => w::BEAT_THEM_ALL,
        (Some(Ordering::Greater), _) if let Some(rival) = rival => return w::YOU_BEAT.fill(&[rival]),
        (Some(Ordering::Less), _) if let Some(rival) = rival => return w::PLAYER_WON.fill(&[rival]),
        (Some(Ordering::Equal), _) if let Some(rival) = rival => return w::LEVEL_WITH.fill(&[rival]),
        (Some(Ordering::Greater), _) if pilot_played => w::PILOT_BEAT_GHOST,
        (Some(Ordering::Greater), _) => w::BEAT_GHOST,
        (Some(Ordering::Less), _) => w::GHOST_WON,
        (Some(Ordering::Equal), _) => w::DRAW,
        (None, Some(Outcome::Won)) if pilot_finished => w::PILOT_WON,
        (None, Some(Outcome::Won)) if session.is_watching() => w::GAME_WON,
        (None, Some(Outcome::Won)) => w::YOU_WON,
        // Falling short of a level's goal is a loss, however near.
        (None, _) if session.is_new_best() && game.stars().is_none() => w::NEW_BEST,
        (None, _) => w::GAME_OVER,
    };
    headline.phrase()
}

pub(crate) fn round_headline(session: &Session) -> Phrase {
    let Some(winner) = session.run.game().round_winner() else { return w::DRAW.phrase() };
    let name = names::name(session, winner);
    match (names::is_you(session, winner), session.match_winner().is_some()) {
        (true, true) => w::YOU_TAKE_MATCH.phrase(),
        (true, false) => w::YOU_WON.phrase(),
        (false, true) => w::TAKES_MATCH.fill(&[&name]),
        (false, false) => w::PLAYER_WON.fill(&[&name]),
    }
}

pub(crate) fn cause(session: &Session) -> Phrase {
    let (game, players) = (session.game(), session.players());
    let crash = |seat: usize| {
        let (yours, theirs) = w::crash(game.snakes()[seat].crash()?);
        Some(if names::is_you(session, seat) {
            yours.phrase()
        } else {
            theirs.fill(&[&names::name(session, seat)])
        })
    };
    let mut sentences: Vec<Phrase> = (0..players).filter_map(crash).collect();
    if sentences.is_empty() {
        sentences.push(ending(session).phrase());
    }
    if let Some(verdict) = &session.verdict {
        sentences.extend(verdict.late_key.map(|(key, late_ms)| w::LATE_KEY.fill(&[&key, &late_ms])));
        sentences.extend(verdict.trap.map(|_| w::SHUT_IN.phrase()));
    }
    sentences.extend(had_hints(session.identity.hints).filter(|_| !session.is_watching()));
    sentences.extend(whose_ghost(session));
    let ghosts = session.ghosts().len();
    sentences.extend((ghosts > 1).then(|| w::PLACE_OF.fill(&[&session.place_in_race(), &(ghosts + 1)])));
    // In a race the headline has not told of the medal.
    sentences.extend(medals::won(session).filter(|_| ghosts > 0).map(medals::sentence));
    if session.has_beaten_best() && headline(session) != w::NEW_BEST.phrase() {
        sentences.push(w::SENTENCE.fill(&[&w::NEW_BEST]));
    }
    Phrase::sentences(sentences)
}

/// How a game ended with no player crashing.
fn ending(session: &Session) -> Text {
    let game = session.game();
    let living = game.snakes().iter().filter(|snake| snake.is_alive()).count();
    let is_draw = session.is_match() && game.round_winner().is_none();
    let is_beaten = game.outcome() == Some(Outcome::Over)
        && session.seats_here().len() == 1
        && !is_draw
        && game
            .snakes()
            .iter()
            .enumerate()
            .any(|(seat, snake)| game.winner() == Some(seat) || snake.score() > session.score());
    match game.setup().goal {
        _ if game.is_time_up() && is_beaten => w::RIVAL_HAS_MORE,
        _ if game.is_time_up() => w::TIME_UP,
        _ if is_beaten => w::RIVAL_FIRST,
        _ if game.setup().is_brawl() => w::FIRST_TO_THE_POINTS,
        _ if living == 1 && game.snakes().len() > 1 => {
            if session.is_watching() {
                w::ONE_LEFT
            } else {
                w::LAST_LEFT
            }
        }
        Goal::Exit => w::REACHED_EXIT,
        _ if session.snake().length() >= game.capacity() => w::FILLED,
        Goal::Seconds(_) => w::TIME_UP,
        _ => w::GOAL_MET,
    }
}

/// That a run was not the player's alone.
pub(crate) fn who_played(identity: Identity) -> Option<Phrase> {
    Some(match identity.practice {
        Some(Practice::Autopilot) => w::BY_AUTOPILOT.phrase(),
        Some(Practice::Solver) => w::BY_SOLVER.phrase(),
        Some(Practice::Rewound) => w::WAS_REWOUND.phrase(),
        None => return had_hints(identity.hints),
    })
}

pub(crate) fn had_hints(hints: u16) -> Option<Phrase> {
    (hints > 0).then(|| w::HAD_HINTS.fill(&[&w::hints(hints)]))
}

/// That the ghost's was not.
pub(crate) fn whose_ghost(session: &Session) -> Option<Phrase> {
    let has_pilot = session.ghost()?.run.game().setup().pilot;
    Some(match session.identity.ghost.or(has_pilot.then_some(Practice::Autopilot))? {
        Practice::Autopilot => w::GHOST_IS_PILOT.phrase(),
        Practice::Solver => w::GHOST_IS_SOLVER.phrase(),
        Practice::Rewound => w::GHOST_WAS_REWOUND.phrase(),
    })
}

/// A game's time, to the hundredth where that is what it ranks by.
pub(crate) fn time(game: &Game) -> String {
    if is_timed_win(game) { w::exact_duration(game.elapsed_ms()) } else { w::duration(game.elapsed_ms()) }
}

fn is_timed_win(game: &Game) -> bool {
    game.setup().goal.ranks_by_time() && game.outcome() == Some(Outcome::Won)
}

fn figures(session: &Session, streak: u32) -> Vec<(String, Phrase)> {
    let game = session.game();
    if let Some(tally) = session.identity.tally() {
        return match_figures(game, tally);
    }
    // First comes what the game ranks by, and then what there was to beat.
    let is_for_exit = game.setup().goal == Goal::Exit;
    let measure = |game: &Game| match exit::counts_moves(game.setup()) {
        true => (game.steps().to_string(), w::MOVES),
        _ if is_timed_win(game) || is_for_exit => (time(game), w::TIME),
        _ => (game.snakes()[session.seat].score().to_string(), w::SCORE),
    };
    let (figure, caption) = measure(game);
    let best = match session.best.time_ms {
        Some(time_ms) if caption != w::SCORE => Some(exit::figure_of_time(game, time_ms)),
        _ => (caption == w::SCORE && session.best.score > 0).then(|| session.best.score.to_string()),
    };
    let best_caption = if session.is_new_best() { w::OLD_BEST } else { w::BEST };
    let to_beat = match session.ghost() {
        Some(ghost) => Some((measure(ghost.run.game()).0, names::of_ghost(ghost))),
        None => best.map(|best| (best, best_caption.phrase())),
    };
    let of_day = session.tries.filter(|_| session.ghost().is_none()).map(|tries| match tries.count {
        1 => (streak.to_string(), w::STREAK.phrase()),
        count => (w::figure(tries.first), w::FIRST_OF.fill(&[&count])),
    });
    [Some((figure, caption.phrase())), to_beat, of_day].into_iter().flatten().collect()
}

/// The rounds, and with two snakes the points of this one too. With more, the scoreboard has those.
fn match_figures(game: &Game, tally: Tally) -> Vec<(String, Phrase)> {
    let each = |figure: &dyn Fn(usize) -> u32| {
        (0..game.snakes().len()).map(|seat| figure(seat).to_string()).collect::<Vec<_>>().join(" : ")
    };
    let points =
        (game.snakes().len() == 2).then(|| (each(&|seat| game.snakes()[seat].score()), w::SCORE.phrase()));
    points.into_iter().chain([(each(&|seat| tally.0[seat].into()), w::ROUNDS.phrase())]).collect()
}
