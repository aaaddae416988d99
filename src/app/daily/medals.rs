//! Medals, in a daily or on a card: before a run, during it and after.

use crate::{
    rules::daily::{Medal, Targets},
    session::Session,
    words::{self as w, Phrase, ToPhrase},
};

/// A medal, and the score that wins it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Target {
    pub medal: Medal,
    pub score: u32,
    pub is_won: bool,
}

impl Target {
    /// From bronze to gold, for a player whose best is `best`.
    pub fn all(targets: Targets, best: u32) -> Vec<Self> {
        let target =
            |medal| Self { medal, score: targets.score_for(medal), is_won: best >= targets.score_for(medal) };
        Medal::ALL.map(target).into()
    }

    /// Those beside the score: all three of a day, and of a card the one that is next, or else its gold.
    pub fn of(session: &Session) -> Vec<Self> {
        let Some(targets) = session.targets else { return Vec::new() };
        // Practice wins nothing, and a replay shows what its own run has won.
        let best = match session.identity.is_practice() {
            true => session.best.score,
            false if session.is_watching() => session.score(),
            false => session.best.score.max(session.score()),
        };
        let (mut all, next) = (Self::all(targets, best), targets.next(best).unwrap_or(Medal::Gold));
        all.retain(|target| target.medal == next || session.identity.day().is_some());
        all
    }

    /// What to aim for after this run.
    pub fn next(session: &Session) -> Option<Self> {
        let targets = counting_targets(session)?;
        let medal = targets.next(session.best.score.max(session.score()))?;
        Some(Self { medal, score: targets.score_for(medal), is_won: false })
    }

    pub fn as_goal(self) -> Phrase {
        w::NEXT_GOAL.fill(&[&self])
    }
}

impl ToPhrase for Target {
    fn phrase(&self) -> Phrase {
        let parts =
            [Some(w::MEDAL_AT.fill(&[&self.medal, &self.score])), self.is_won.then(|| w::IS_WON.phrase())];
        Phrase::joined(parts.into_iter().flatten(), ", ")
    }
}

/// Its symbol in `assets/sprites.svg`.
pub(crate) fn drawing(medal: Medal) -> &'static str {
    ["medal-bronze", "medal-silver", "medal-gold"][medal as usize]
}

/// The medal that this run has won. On a card it is news only the first time.
pub(crate) fn won(session: &Session) -> Option<Medal> {
    let targets = counting_targets(session)?;
    let is_news =
        |&medal: &Medal| session.identity.day().is_some() || Some(medal) > targets.medal(session.best.score);
    targets.medal(session.score()).filter(is_news)
}

/// A race has a headline of its own.
pub(crate) fn headline(session: &Session) -> Option<Phrase> {
    counting_targets(session).filter(|_| session.ghost().is_none())?;
    let none = || session.identity.day().map(|_| w::NO_MEDAL.phrase());
    won(session).map(|medal| w::MEDAL_WON.fill(&[&medal])).or_else(none)
}

pub(crate) fn sentence(medal: Medal) -> Phrase {
    w::SENTENCE.fill(&[&w::MEDAL_WON.fill(&[&medal])])
}

fn counting_targets(session: &Session) -> Option<Targets> {
    session.targets.filter(|_| session.sets_records())
}
