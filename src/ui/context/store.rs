use leptos::prelude::*;

use super::notices::{NoticesContext, use_notices};
use crate::{
    app::notices::Notice,
    browser::{clock, storage},
    store::Store,
};

/// The way to storage. It is no signal: the contexts that show stored things keep their own.
#[derive(Clone, Copy)]
pub struct StoreContext {
    store: StoredValue<Store, LocalStorage>,
    notices: NoticesContext,
}

pub fn provide_store() {
    let store = StoredValue::new_local(Store::new(storage::open(), clock::random()));
    provide_context(StoreContext { store, notices: use_notices() });
}

pub fn use_store() -> StoreContext {
    expect_context()
}

impl StoreContext {
    /// Works on the store, then tells the player of any trouble that it ran into.
    pub fn with<R>(self, work: impl FnOnce(&mut Store) -> R) -> R {
        let mut store = self.store.write_value();
        let result = work(&mut store);
        while let Some(trouble) = store.next_trouble() {
            self.notices.show(Notice::news(trouble));
        }
        result
    }
}
