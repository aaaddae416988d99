use leptos::prelude::*;

use super::{
    store::{StoreContext, use_store},
    sweeper::page_signal,
};
use crate::store::{Settings, Store};

#[derive(Clone, Copy)]
pub struct SettingsContext {
    settings: RwSignal<Settings>,
    store: StoreContext,
}

pub fn provide_settings() {
    let store = use_store();
    provide_context(SettingsContext { settings: page_signal(store.with(Store::settings)), store });
}

pub fn use_settings() -> SettingsContext {
    expect_context()
}

impl SettingsContext {
    pub fn with<R>(self, read: impl FnOnce(&Settings) -> R) -> R {
        self.settings.with(read)
    }

    /// One setting, as a signal.
    pub fn select<T: Send + Sync + 'static>(self, read: fn(&Settings) -> T) -> Signal<T> {
        Signal::derive(move || self.with(read))
    }

    /// Changes the settings, and saves them.
    pub fn change(self, change: impl FnOnce(&mut Settings)) {
        self.settings.set(self.store.with(|store| store.change_settings(change)));
    }

    pub fn reload(self) {
        self.settings.set(self.store.with(Store::settings));
    }
}
