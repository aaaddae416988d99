use leptos::prelude::*;

use super::{session::use_session, sweeper::page_signal};
use crate::{
    app::{check, view::puzzle::Inquiry},
    browser::solver::{self, Question},
    game::Run,
};

/// One question to the solver at a time: a hint, or the editor's Check.
#[derive(Clone, Copy)]
pub struct Solver {
    inquiry: RwSignal<Option<Inquiry>>,
    question: StoredValue<Option<Question>, LocalStorage>,
}

pub fn provide_solver() {
    let solver = Solver { inquiry: page_signal(None), question: StoredValue::new_local(None) };
    // A hint is for one position.
    let position = use_session().select(|session| (session.id, session.jumps, session.game().steps()));
    Effect::new(move || {
        position.get();
        solver.cancel();
    });
    provide_context(solver);
}

pub fn use_solver() -> Solver {
    expect_context()
}

impl Solver {
    pub fn inquiry(self) -> Option<Inquiry> {
        self.inquiry.get()
    }

    /// Asks how to win from the end of `run`.
    pub fn ask(self, run: &Run) {
        let question =
            solver::ask(&check::code(run), move |answer| self.inquiry.set(Some(Inquiry::of_answer(answer))));
        self.inquiry.set(Some(if question.is_some() { Inquiry::Thinking } else { Inquiry::Failed }));
        self.question.set_value(question);
    }

    pub fn cancel(self) {
        self.question.set_value(None);
        self.inquiry.maybe_update(|inquiry| inquiry.take().is_some());
    }
}
