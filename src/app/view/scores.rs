//! The scoreboard.

use std::cmp::Ordering;

use super::exit;
use crate::{
    play::Session,
    rules::Goal,
    words::{self as w, Phrase, Say, Text},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scores {
    pub score: u32,
    /// This run's score counts from the moment that it is the best.
    pub best: u32,
    /// Where wins rank by time, and there has been one.
    pub best_time: Option<Phrase>,
    pub has_beaten_best: bool,
    /// Players' scores weigh the same, and none of them has a best.
    pub is_match: bool,
    pub others: Vec<OtherScore>,
    /// How the game stands besides its score: against the ghost, the goal or the other players.
    pub progress: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OtherScore {
    pub index: usize,
    pub name: Text,
    pub score: u32,
}

impl Scores {
    pub fn of(session: &Session) -> Self {
        let (game, best) = (session.game(), session.best);
        let other = |index| OtherScore {
            index,
            name: w::seat_name(index, session.players()),
            score: game.snakes()[index].score(),
        };
        let is_best_time =
            session.is_new_best() && game.setup().goal.ranks_by_time() && game.winner() == Some(0);
        Self {
            score: session.score(),
            best: if session.sets_records() { best.score.max(session.score()) } else { best.score },
            best_time: is_best_time
                .then(|| game.elapsed_ms())
                .or(best.time_ms)
                .map(|ms| exit::measure_of_time(game, ms)),
            has_beaten_best: session.has_beaten_best(),
            is_match: session.players() > 1,
            others: (1..game.snakes().len()).map(other).collect(),
            progress: progress(session),
        }
    }
}

/// `2 : 1`, in a match.
pub(crate) fn rounds(session: &Session) -> Option<String> {
    let wins = session.identity.tally()?.0.map(|wins| wins.to_string());
    Some(wins[..session.players()].join(" : "))
}

fn progress(session: &Session) -> Phrase {
    let game = session.game();
    let against_ghost = session.ghost().map(|ghost| {
        let (mine, theirs) = (session.score(), ghost.shown.snakes()[0].score());
        match mine.cmp(&theirs) {
            Ordering::Greater => w::AHEAD.fill(&[&(mine - theirs)]),
            Ordering::Less => w::BEHIND.fill(&[&(theirs - mine)]),
            Ordering::Equal => w::TIED.phrase(),
        }
    });
    let against_goal = match game.setup().goal {
        Goal::Fill => None,
        Goal::Exit => Some(exit::progress(game)),
        Goal::Foods(foods) => Some(
            format!("{}/{foods} · {}", game.snakes()[0].eaten(), w::duration(game.elapsed_ms())).phrase(),
        ),
        Goal::Seconds(seconds) => {
            let left_ms = (u64::from(seconds) * 1000).saturating_sub(game.elapsed_ms());
            Some(w::duration(left_ms.next_multiple_of(1000)).phrase())
        }
    };
    let parts = [
        against_ghost,
        against_goal,
        rounds(session).map(|rounds| Phrase::sentences([w::ROUNDS.phrase(), rounds.phrase()])),
        session.identity.is_practice().then(|| w::PRACTICE.phrase()),
    ];
    Phrase::joined(parts.into_iter().flatten(), " · ")
}
