use leptos::prelude::*;

use super::{job::Job, sweeper::page_signal};
use crate::app::notices::{Notice, Offer};

#[derive(Clone, Copy)]
pub struct NoticesContext {
    notices: RwSignal<Vec<Notice>>,
    /// An import, whose progress is shown among the notices.
    pub importing: Job,
    listeners: StoredValue<Vec<Callback<Offer>>>,
}

pub fn provide_notices() {
    provide_context(NoticesContext {
        notices: page_signal(Vec::new()),
        importing: Job::new(),
        listeners: StoredValue::default(),
    });
}

pub fn use_notices() -> NoticesContext {
    expect_context()
}

impl NoticesContext {
    pub fn all(self) -> Vec<Notice> {
        self.notices.get()
    }

    pub fn show(self, notice: Notice) {
        if notice.is_answer() {
            self.clear_answers();
        }
        self.dismiss(&notice);
        self.notices.write().push(notice);
    }

    pub fn dismiss(self, notice: &Notice) {
        self.notices.write().retain(|other| other != notice);
    }

    /// Clears the answers to what the player did before.
    pub fn clear_answers(self) {
        self.notices.write().retain(|notice| !notice.is_answer());
    }

    /// Takes up what a notice offers.
    pub fn accept(self, offer: Offer) {
        self.listeners.read_value().iter().for_each(|listener| listener.run(offer));
    }

    /// Calls `listener` with every offer that is taken up from now on.
    pub fn on_accept(self, listener: impl Fn(Offer) + Send + Sync + 'static) {
        self.listeners.write_value().push(Callback::new(listener));
    }
}
