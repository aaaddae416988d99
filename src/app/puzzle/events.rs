//! The buttons under a puzzle.

use super::search::{Search, code_of, remark};
use crate::{
    app::page::{Command, Event, Page},
    session::Action,
    store::Binding,
    words as w,
    words::{Phrase, Text, ToPhrase},
};

pub(crate) enum PuzzleEvent {
    /// Asks for a hint, or stops waiting for one.
    ToggleHint,
    /// Takes back one move, or as many as the hint says.
    Undo,
}

impl Event for PuzzleEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::ToggleHint => page.toggle_hint(),
            Self::Undo => page.act(Action::Undo(page.search.as_ref().and_then(Search::undo).unwrap_or(1))),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleModel {
    /// The hint, or that no move is left.
    pub remark: Phrase,
    pub undo_label: Phrase,
    pub hint_label: Text,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    /// What is printed on the hint's key.
    pub hint_key: Phrase,
}

impl PuzzleModel {
    pub fn of(page: &Page) -> Self {
        let hint = page.search.as_ref();
        let to_undo = hint.and_then(Search::undo);
        Self {
            remark: remark(&page.session, hint),
            undo_label: to_undo.map_or(w::TAKE_BACK.phrase(), |moves| w::TAKE_BACK_SO_MANY.fill(&[&moves])),
            hint_label: if hint == Some(&Search::Thinking) { w::CANCEL } else { w::HINT },
            can_undo: page.session.can_undo(),
            can_redo: page.session.can_redo(),
            can_restart: page.session.is_mid_run(),
            hint_key: page.key_map().sign(Binding::Hint).unwrap_or_default(),
        }
    }
}

impl Page {
    pub(crate) fn is_solving_puzzle(&self) -> bool {
        self.session.is_puzzle() && !self.session.has_result()
    }

    pub(crate) fn toggle_hint(&mut self) {
        let nudge = self.level.and_then(|level| level.nudge).filter(|_| self.session.identity.hints == 0);
        match (&self.search, nudge) {
            (Some(Search::Thinking), _) => self.stop_search(),
            // The answer is on show already, and must not count twice.
            (Some(Search::Answered(_)), _) => {}
            (_, Some(nudge)) => self.show_answer(Search::Nudge(nudge)),
            (_, None) => self.start_search(code_of(&self.session.run)),
        }
    }

    fn show_answer(&mut self, answer: Search) {
        if answer.is_help() && !self.is_editing() {
            self.count_hint();
        }
        self.search = Some(answer);
    }

    pub(crate) fn count_hint(&mut self) {
        self.session.identity.hints = self.session.identity.hints.saturating_add(1);
        self.keep_position();
    }

    /// Asks how to win from the end of a run. There is one question at a time.
    pub(crate) fn start_search(&mut self, code: String) {
        self.search = Some(Search::Thinking);
        self.commands.push(Command::Solve(code));
    }

    pub(crate) fn stop_search(&mut self) {
        self.commands.extend(self.search.take().map(|_| Command::StopSolving));
    }

    pub(crate) fn take_answer(&mut self, answer: Option<String>) {
        if self.search == Some(Search::Thinking) {
            let search = Search::of_answer(answer);
            if let (Some(rules), true) = (&self.draft.checked, search.is_impossible()) {
                self.draft.impossible = Some(rules.kind());
            }
            self.show_answer(search);
        }
    }
}
