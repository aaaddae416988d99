//! The play screen's layout: which of its parts are there, and in what state. No step of a game changes it.

use super::report;
use crate::{
    app::{
        games::catalogue,
        input::{
            hints::{Device, Hint, Moment},
            keys::USUAL_SEATS,
        },
        journey::Level,
        navigation::Dialog,
        page::{Offer, Page},
    },
    formats::Name,
    rules::daily::DailyPuzzle,
    session::{Phase, Session, Status},
    words as w,
    words::{Phrase, Text, ToPhrase},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayModel {
    pub phase: Phase,
    pub title: Phrase,
    /// The dialog that the title opens, which has the other games of its sort.
    pub others: Dialog,
    pub introduction: Phrase,
    /// The room that it needs besides its letters. Friends' names may be wide, and don't break.
    pub spare_letters: usize,
    /// How the run that is being watched ended.
    pub ending: Phrase,
    pub hints: Vec<Hint>,
    pub offers: Vec<Offer>,
    /// The row of the board that a card must not cover.
    pub row_in_focus: u8,
    /// How many on-screen pads there are.
    pub pads: usize,
    /// Two players share a touch screen.
    pub has_halves: bool,
    pub sound_button: Text,
    pub has_dialog: bool,
    /// A dialog has been asked for, and is still being downloaded.
    pub awaits_dialog: bool,
    pub checked_percent: Option<u32>,
}

impl PlayModel {
    pub fn of(page: &Page) -> Self {
        let (session, phase) = (&page.session, Phase::of(&page.session));
        let has_replay_ended = phase.is_watching && phase.status == Status::Ended;
        Self {
            phase,
            title: page.title(),
            others: match page.level {
                Some(_) => Dialog::Journey,
                None if page.daily_puzzle.is_some() || session.identity.day().is_some() => Dialog::Daily,
                None if session.is_match() => Dialog::Together,
                None => Dialog::Play,
            },
            introduction: page.introduction(),
            spare_letters: Name::MOST_CHARS * session.ghosts().len().saturating_sub(1),
            ending: if has_replay_ended { report::cause(session) } else { Phrase::default() },
            hints: page.controls().hints(Moment::of(session)),
            offers: page.offers(),
            row_in_focus: if session.period_ms().is_some() { 0 } else { row_in_focus(session) },
            pads: if page.settings.shows_pad && !phase.is_watching {
                phase.players.min(USUAL_SEATS)
            } else {
                0
            },
            has_halves: phase.players > 1 && !phase.is_watching && page.device() == Device::Touch,
            sound_button: page.sound_button(),
            has_dialog: page.dialog().is_some(),
            awaits_dialog: page.dialog().is_some() && !page.download.is_done(),
            checked_percent: page.checked_percent(),
        }
    }

    /// What the toolbar's first button does now.
    pub fn primary_label(&self) -> Text {
        match self.phase.status {
            Status::Running | Status::Countdown(_) => w::PAUSE,
            Status::Paused => w::RESUME,
            Status::Ready | Status::Ended => w::START,
        }
    }
}

impl Page {
    pub fn title(&self) -> Phrase {
        let of_day = self.challenge.as_ref().map(|challenge| challenge.title.clone());
        let own_title = || catalogue::title(self.session.rules.setup(), self.session.identity);
        self.level
            .map(Level::title)
            .or(self.daily_puzzle.map(DailyPuzzle::title))
            .or(of_day)
            .or(self.session.is_in_room().then(|| w::ROOM.phrase()))
            .unwrap_or_else(own_title)
    }
}

/// That of a player's crash, or else of this device's snake's head.
fn row_in_focus(session: &Session) -> u8 {
    let players = &session.game().snakes()[..session.players()];
    players.iter().find(|snake| !snake.is_alive()).unwrap_or(session.snake()).head().y
}
