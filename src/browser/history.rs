use leptos::prelude::window;

use crate::app::history::{Browser, Place};

pub struct BrowserHistory;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// What we left with the entry that the browser is at. One that was typed or followed has nothing.
pub fn place() -> Option<Place> {
    Place::from_state(&state()?)
}

fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// An empty fragment is an address with no `#` at all.
fn address(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned() + fragment
}

impl Browser for BrowserHistory {
    fn push(&mut self, url: &str, text: &str) -> bool {
        let _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&text.into(), "", Some(&address(url))));
        // Safari throws when it has had too many, and Chromium only ignores them.
        state().is_some_and(|state| state == text)
    }

    fn replace(&mut self, url: &str, text: &str) {
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&text.into(), "", Some(&address(url))));
    }

    fn go_back(&mut self, entries: usize) {
        let _ = window().history().and_then(|history| history.go_with_delta(-(entries as i32)));
    }
}
