//! What a step of the game can change, as signals that are each set only if their part did change.

use super::{board::BoardSignals, publish::publish};
use crate::app::{
    board::{facts::Facts, fixed_parts::FixedParts, model::BoardModel},
    page::Page,
    play::{announcement::Speech, metronome::Timer, pace::Clock, scores::Scores},
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Live {
    /// Another game, a jump in time or another look has a new board.
    pub board: RwSignal<BoardSignals>,
    pub facts: RwSignal<Facts>,
    /// The steps that the game on show has made.
    pub steps: RwSignal<u32>,
    pub scores: RwSignal<Scores>,
    pub clock: RwSignal<Clock>,
    pub speech: RwSignal<Speech>,
    pub timer: RwSignal<Option<Timer>>,
    /// What `board` was last given, which its next model follows on from.
    drawn: StoredValue<BoardModel>,
}

impl Live {
    pub fn new(page: &Page) -> Self {
        let (session, model) = (&page.session, BoardModel::of(page, None));
        Self {
            board: RwSignal::new(BoardSignals::new(FixedParts::of(page), &model)),
            facts: RwSignal::new(Facts::of(session.game())),
            steps: RwSignal::new(session.game().steps()),
            scores: RwSignal::new(Scores::of(session, &Scores::default())),
            clock: RwSignal::new(Clock::of(session)),
            speech: RwSignal::new(Speech::of(page, &Speech::default())),
            timer: RwSignal::new(page.timer()),
            drawn: StoredValue::new(model),
        }
    }

    pub fn follow(self, page: &Page, may_have_new_board: bool) {
        let session = &page.session;
        let fixed = may_have_new_board.then(|| FixedParts::of(page));
        let new_fixed = fixed.filter(|fixed| *fixed != self.board.read_untracked().fixed);
        let model = self.drawn.with_value(|last| BoardModel::of(page, new_fixed.is_none().then_some(last)));
        match new_fixed {
            Some(fixed) => self.board.set(BoardSignals::new(fixed, &model)),
            None => self.board.read_untracked().follow(&model),
        }
        self.drawn.set_value(model);

        publish(self.facts, &Facts::of(session.game()));
        publish(self.steps, &session.game().steps());
        publish(self.scores, &self.scores.with_untracked(|last| Scores::of(session, last)));
        publish(self.clock, &Clock::of(session));
        publish(self.speech, &self.speech.with_untracked(|last| Speech::of(page, last)));
        publish(self.timer, &page.timer());
    }
}
