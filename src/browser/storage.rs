use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;

use crate::store::Storage;

/// Values go in as they are, not as JSON, so that one we can't read can be set aside unchanged.
struct BrowserStorage;

/// `None` where storage is blocked. gloo-storage would throw there, so the browser is asked first.
pub fn open() -> Option<Box<dyn Storage>> {
    window().local_storage().ok()??;
    Some(Box::new(BrowserStorage))
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        LocalStorage::raw().get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        LocalStorage::raw().set_item(key, value).is_ok()
    }

    fn remove(&mut self, key: &str) {
        // Storage that refuses this refuses writes too, and the player hears of that.
        let _ = LocalStorage::raw().remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        (0..).map_while(|index| LocalStorage::raw().key(index).ok()?).collect()
    }
}
