//! The scoreboard.

use super::{exit, names, outcome::outcome_of};
use crate::{
    app::board::snake::seats_outfit,
    app::{daily::medals::Target, journey::stars::StarTarget},
    game::Snake,
    rules::Goal,
    session::Session,
    store::Outfit,
    words as w,
    words::{Phrase, ToPhrase},
};
use std::cmp::Ordering;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    pub score: u32,
    /// How often the score has risen. Each time, it swells.
    pub rises: u32,
    /// This run's score counts from the moment that it is the best.
    pub best: u32,
    /// It stands for the best where wins rank by time, and there has been one. Otherwise it is empty.
    pub best_time: Phrase,
    pub has_beaten_best: bool,
    /// The snakes of a match weigh the same, and none of them has a best.
    pub is_match: bool,
    /// Its score is beside the point: the time or the moves are what counts.
    pub is_chase: bool,
    has_time_limit: bool,
    /// Every snake of a match, or else the rivals.
    pub standings: Vec<Standing>,
    /// How the game stands besides its score: against the ghost or the goal.
    pub progress: Phrase,
    pub medals: Vec<Target>,
    pub stars: Vec<StarTarget>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Standing {
    pub index: usize,
    pub name: Phrase,
    pub outfit: Outfit,
    /// What decides: its points, or its rounds in a match where points win none.
    pub figure: u32,
    /// The rounds that it has won, unless they are the figure.
    pub stars: u16,
}

impl Scores {
    pub fn of(session: &Session, last: &Self) -> Self {
        let (game, best) = (session.game(), session.best);
        let is_best_time =
            session.is_new_best() && game.setup().goal.ranks_by_time() && game.winner() == Some(session.seat);
        Self {
            score: session.score(),
            rises: last.rises + u32::from(session.score() > last.score),
            best: if session.sets_records() { best.score.max(session.score()) } else { best.score },
            best_time: is_best_time
                .then(|| game.elapsed_ms())
                .or(best.time_ms)
                .map(|ms| exit::measure_of_time(game, ms))
                .unwrap_or_default(),
            has_beaten_best: session.has_beaten_best(),
            is_match: session.is_match(),
            is_chase: game.setup().goal.ranks_by_time() && !session.is_match(),
            has_time_limit: game.setup().time_limit_ms().is_some(),
            standings: standings(session),
            progress: progress(session),
            medals: Target::of(session),
            stars: StarTarget::of(game),
        }
    }

    /// The score's class. The two play the same animation, which a browser starts anew when they take turns.
    pub fn score_class(&self) -> &'static str {
        if self.rises == 0 { "" } else { ["swells", "swells-again"][self.rises as usize % 2] }
    }

    /// Whether it has more to show than a score, a best and the next medal.
    pub fn has_extras(&self) -> bool {
        let has_words = !self.progress.is_empty() || !self.best_time.is_empty();
        has_words
            || self.has_time_limit
            || self.medals.len() > 1
            || self.standings.len() + self.stars.len() > 0
    }
}

fn standings(session: &Session) -> Vec<Standing> {
    let game = session.game();
    let standing = |(index, snake): (usize, &Snake)| {
        let rounds = session.identity.tally().map_or(0, |tally| tally.0[index]);
        let (figure, stars) = match game.setup().goal {
            _ if is_for_survival(session) => (rounds.into(), 0),
            Goal::Foods(_) => (game.towards_goal(snake), rounds),
            _ => (snake.score(), rounds),
        };
        Standing {
            index,
            name: names::name(session, index),
            outfit: seats_outfit(game.setup(), index),
            figure,
            stars,
        }
    };
    let is_listed = |&(index, _): &(usize, &Snake)| session.is_match() || index != session.seat;
    game.snakes().iter().enumerate().filter(is_listed).map(standing).collect()
}

/// Whether this is a match whose rounds go to the last snake left.
fn is_for_survival(session: &Session) -> bool {
    let setup = session.game().setup();
    session.identity.tally().is_some() && !setup.is_brawl() && setup.goal == Goal::Fill
}

fn progress(session: &Session) -> Phrase {
    let game = session.game();
    let leader =
        session.ghosts_on_show().iter().rev().max_by_key(|ghost| ghost.shown.snakes()[session.seat].score());
    let against_ghost = leader.map(|ghost| {
        let (mine, theirs) = (session.score(), ghost.shown.snakes()[session.seat].score());
        match (mine.cmp(&theirs), &ghost.name) {
            (Ordering::Greater, _) => w::AHEAD.fill(&[&(mine - theirs)]),
            (Ordering::Less, Some(name)) => w::BEHIND_NAME.fill(&[&(theirs - mine), name]),
            (Ordering::Less, None) => w::BEHIND.fill(&[&(theirs - mine)]),
            (Ordering::Equal, _) => w::TIED.phrase(),
        }
    });
    let to_beat = exit::ghost_to_beat(session).map(|ghost| w::BEAT.fill(&[&outcome_of(ghost)]));
    let against_goal = match game.setup().goal {
        _ if is_for_survival(session) => Some(w::ROUNDS_WON.phrase()),
        Goal::Foods(foods) if session.is_match() => Some(w::FIRST_TO.fill(&[&foods])),
        Goal::Foods(foods) => Some(format!("{}/{foods}", game.towards_goal(session.snake())).phrase()),
        Goal::Exit => Some(exit::progress(game)),
        Goal::Fill | Goal::Seconds(_) => None,
    };
    let parts = [
        to_beat.or(against_ghost),
        against_goal,
        session.identity.is_practice().then(|| w::PRACTICE.phrase()),
    ];
    Phrase::joined(parts.into_iter().flatten(), " · ")
}
