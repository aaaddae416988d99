use leptos::prelude::*;

use super::{
    store::{StoreContext, use_store},
    sweeper::page_signal,
};
use crate::{
    app::{
        destination::SavedRun,
        view::{daily::Today, offer::LeftRuns},
    },
    browser::clock,
    store::{Now, Records, Store},
};

/// The player's scores, and the runs that they have left unfinished.
#[derive(Clone, Copy)]
pub struct RecordsContext {
    records: RwSignal<Records>,
    left_runs: RwSignal<LeftRuns>,
    /// When the page last looked at the clock, which is often enough to notice a new day.
    now: RwSignal<Now>,
    store: StoreContext,
}

pub fn provide_records() {
    let store = use_store();
    provide_context(RecordsContext {
        records: page_signal(store.with(Store::records)),
        left_runs: page_signal(LeftRuns::default()),
        now: page_signal(clock::now()),
        store,
    });
}

pub fn use_records() -> RecordsContext {
    expect_context()
}

impl RecordsContext {
    pub fn with<R>(self, read: impl FnOnce(&Records) -> R) -> R {
        self.records.with(read)
    }

    pub fn today(self) -> Today {
        self.with(|records| Today::of(records, self.now.get()))
    }

    pub fn left_runs(self) -> LeftRuns {
        self.left_runs.get()
    }

    pub fn set(self, records: Records) {
        self.records.set(records);
    }

    pub fn reload(self) {
        self.set(self.store.with(Store::records));
        self.catch_up();
    }

    /// The cheap part of a reload, for a tab that is playing and so writes every second.
    pub fn follow_run_in_play(self) {
        let recent = self.store.with(Store::recent_records);
        self.records.write().merge(recent);
        self.catch_up();
    }

    /// Looks at the clock, and for unfinished runs.
    pub fn catch_up(self) {
        self.now.set(clock::now());
        self.left_runs.set(self.store.with(|store| LeftRuns {
            unfinished: store.unfinished().map(SavedRun::from),
            earlier: store.earlier().map(SavedRun::from),
        }));
    }
}
