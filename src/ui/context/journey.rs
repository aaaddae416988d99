use leptos::prelude::*;

use super::{
    store::{StoreContext, use_store},
    sweeper::page_signal,
};
use crate::{
    app::journey::Journey,
    store::{Progress, Store},
};

/// The stars that the player has won.
#[derive(Clone, Copy)]
pub struct JourneyContext {
    progress: RwSignal<Progress>,
    store: StoreContext,
}

pub fn provide_journey() {
    let store = use_store();
    provide_context(JourneyContext { progress: page_signal(store.with(Store::progress)), store });
}

pub fn use_journey() -> JourneyContext {
    expect_context()
}

impl JourneyContext {
    pub fn progress(self) -> Progress {
        self.progress.get()
    }

    pub fn get(self) -> Journey {
        Journey::of(&self.progress.read())
    }

    /// Adds to the progress, and saves it.
    pub fn add(self, gain: impl FnOnce(&mut Progress)) {
        let mut gained = Progress::default();
        gain(&mut gained);
        self.progress.set(self.store.with(|store| store.add_progress(gained)));
    }

    pub fn reload(self) {
        self.progress.set(self.store.with(Store::progress));
    }
}
