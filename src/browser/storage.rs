use gloo_storage::{LocalStorage, Storage};

use super::window;
use crate::store::Shelf;

/// Values go in as they are, not as JSON, so that one we can't read can be set aside unchanged.
struct LocalShelf;

/// `None` where storage is blocked. gloo-storage would throw there, so the browser is asked first.
pub fn local_shelf() -> Option<Box<dyn Shelf>> {
    window().local_storage().ok()??;
    Some(Box::new(LocalShelf))
}

impl Shelf for LocalShelf {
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
