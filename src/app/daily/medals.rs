//! A day's medals: before a run, during it and after.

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
    /// From bronze to gold, for a player whose best is `best`. A day without medals has none.
    pub fn all(targets: Option<Targets>, best: u32) -> Vec<Self> {
        let row = targets.map(|targets| Medal::ALL.map(|medal| (medal, targets.score_for(medal))));
        row.into_iter().flatten().map(|(medal, score)| Self { medal, score, is_won: best >= score }).collect()
    }

    /// Practice wins nothing, and a replay shows what its own run has won.
    pub fn of(session: &Session) -> Vec<Self> {
        let best = match session.identity.is_practice() {
            true => session.best.score,
            false if session.is_watching() => session.score(),
            false => session.best.score.max(session.score()),
        };
        Self::all(session.targets(), best)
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

/// The medal that this run has won.
pub(crate) fn won(session: &Session) -> Option<Medal> {
    counting_targets(session)?.medal(session.score())
}

/// A race has a headline of its own.
pub(crate) fn headline(session: &Session) -> Option<Phrase> {
    counting_targets(session).filter(|_| session.ghost().is_none())?;
    Some(won(session).map_or(w::NO_MEDAL.phrase(), |medal| w::MEDAL_WON.fill(&[&medal])))
}

/// The medal, if the headline hasn't told it, and how near the next was.
pub(crate) fn remarks(session: &Session) -> Phrase {
    let Some(targets) = counting_targets(session) else { return Phrase::default() };
    let medal = won(session).filter(|_| session.ghost().is_some());
    let gap = |next: Medal| w::SHORT_OF_MEDAL.fill(&[&next, &(targets.score_for(next) - session.score())]);
    let remarks = [medal.map(sentence), targets.next(session.score()).map(gap)];
    Phrase::sentences(remarks.into_iter().flatten())
}

pub(crate) fn sentence(medal: Medal) -> Phrase {
    w::SENTENCE.fill(&[&w::MEDAL_WON.fill(&[&medal])])
}

fn counting_targets(session: &Session) -> Option<Targets> {
    session.targets().filter(|_| session.sets_records())
}
