//! What appears beside the board when it is needed.

use super::daily::Today;
use crate::{
    app::destination::SavedRun,
    formats::{Identity, LevelId},
    play::{Session, Status},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Continue(SavedRun),
    /// Takes back a stray restart.
    BackToRun(SavedRun),
    BackToEditor(LevelId),
    /// A level from a link can join the player's own.
    KeepOrRemix,
    /// The way to the map, and a copy of the level to change.
    MapOrRemix,
    NewGame,
    /// Today's is waiting.
    Daily {
        streak: u32,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LeftRuns {
    pub unfinished: Option<SavedRun>,
    /// A better run, which the unfinished one took the place of.
    pub earlier: Option<SavedRun>,
}

/// As much of a session as the offer depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Situation {
    status: Status,
    identity: Identity,
    is_watching: bool,
    is_friends_level: bool,
    is_stage: bool,
    run_id: u64,
}

impl Situation {
    pub fn of(session: &Session, is_stage: bool) -> Self {
        Self {
            status: session.status,
            identity: session.identity,
            is_watching: session.is_watching(),
            is_friends_level: session.rules.setup().map.is_some() && session.identity.day().is_none(),
            is_stage,
            run_id: session.recorder.id(),
        }
    }

    pub fn offer(&self, left: &LeftRuns, today: &Today, is_returning: bool) -> Option<Offer> {
        if let Some(level) = self.identity.level() {
            return Some(Offer::BackToEditor(level));
        }
        let other = |run: &Option<SavedRun>| run.clone().filter(|run| run.note.id != self.run_id);
        let back = other(&left.earlier).filter(|_| self.identity.practice.is_none()).map(Offer::BackToRun);
        let is_daily_waiting = is_returning && !today.is_done() && self.identity.day() != Some(today.day);
        let daily = is_daily_waiting.then_some(Offer::Daily { streak: today.streak });
        let level = self.is_friends_level.then_some(Offer::KeepOrRemix);
        match self.status {
            _ if self.is_watching => None,
            Status::Ready | Status::Ended if self.is_stage => Some(Offer::MapOrRemix),
            Status::Ready => back.or(other(&left.unfinished).map(Offer::Continue)).or(level).or(daily),
            Status::Paused => back.or(Some(Offer::NewGame)),
            Status::Ended => level.or(back).or(daily.filter(|_| self.identity.day().is_some())),
            Status::Running | Status::Countdown(_) => None,
        }
    }
}
