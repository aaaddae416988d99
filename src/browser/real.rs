//! The real browser, as the page's reducer sees it.

use super::clock;
use crate::{
    app::page::{Browser, Window},
    store::Now,
};
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

pub struct RealBrowser;

impl Browser for RealBrowser {
    fn steady_ms(&self) -> u64 {
        clock::steady_ms()
    }

    fn now(&self) -> Now {
        clock::now()
    }

    fn random(&self) -> u64 {
        clock::random()
    }

    /// A first game is the one that `index.html` has been showing.
    fn seed(&self) -> u64 {
        let first_board = document().get_element_by_id("first-board");
        first_board
            .and_then(|board| board.get_attribute("data-seed")?.parse().ok())
            .unwrap_or_else(clock::random)
    }

    fn window(&self) -> Window {
        let pixels =
            |side: Result<JsValue, JsValue>| side.ok().and_then(|side| side.as_f64()).unwrap_or(0.0) as u32;
        Window { width: pixels(window().inner_width()), height: pixels(window().inner_height()) }
    }

    fn is_hidden(&self) -> bool {
        document().hidden()
    }

    /// It leaves out whatever query the player came by.
    fn link_to(&self, fragment: &str) -> String {
        address_before(&['#', '?']) + fragment
    }

    fn fragment(&self) -> String {
        window().location().hash().unwrap_or_default()
    }

    fn state(&self) -> Option<String> {
        window().history().ok()?.state().ok()?.as_string()
    }

    fn push(&self, fragment: &str, state: &str) -> bool {
        let address = address_before(&['#']) + fragment;
        _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&state.into(), "", Some(&address)));
        // Safari throws when it has had too many, and Chromium only ignores them.
        self.state().is_some_and(|kept| kept == state)
    }

    fn replace(&self, fragment: &str, state: &str) {
        let address = address_before(&['#']) + fragment;
        _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&state.into(), "", Some(&address)));
    }

    fn go_back(&self, entries: usize) {
        _ = window().history().and_then(|history| history.go_with_delta(-(entries as i32)));
    }
}

fn address_before(marks: &[char]) -> String {
    window().location().href().unwrap_or_default().split(marks).next().unwrap_or_default().into()
}
