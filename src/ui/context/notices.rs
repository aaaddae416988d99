use leptos::prelude::*;

use super::sweeper::page_signal;
use crate::app::notices::Notice;

#[derive(Clone, Copy)]
pub struct NoticesContext(RwSignal<Vec<Notice>>);

pub fn provide_notices() {
    provide_context(NoticesContext(page_signal(Vec::new())));
}

pub fn use_notices() -> NoticesContext {
    expect_context()
}

impl NoticesContext {
    pub fn all(self) -> Vec<Notice> {
        self.0.get()
    }

    pub fn show(self, notice: Notice) {
        if notice.is_answer() {
            self.clear_answers();
        }
        self.dismiss(&notice);
        self.0.write().push(notice);
    }

    pub fn dismiss(self, notice: &Notice) {
        self.0.write().retain(|other| other != notice);
    }

    /// Clears the answers to what the player did before.
    pub fn clear_answers(self) {
        self.0.write().retain(|notice| !notice.is_answer());
    }
}
