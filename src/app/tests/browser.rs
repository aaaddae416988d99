//! A browser for tests: a clock that the test sets, a window, and a history.

use crate::{
    app::{
        navigation::location::Location,
        page::{Browser, Window},
    },
    store::Now,
};
use std::cell::{Cell, RefCell};

/// Never the same twice in a test, and the same in every run of it.
pub fn random() -> u64 {
    thread_local!(static DRAWN: Cell<u64> = const { Cell::new(1) });
    DRAWN.replace(DRAWN.get() + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[derive(Default)]
pub struct FakeBrowser {
    /// Each one's address and state.
    pub entries: RefCell<Vec<(String, String)>>,
    pub at: Cell<usize>,
    pub is_hidden: Cell<bool>,
    pub refuses_pushes: Cell<bool>,
    /// How far back it has been asked to go, and has not gone yet.
    journey: Cell<Option<usize>>,
    steady_ms: Cell<u64>,
    /// The time since 1970, and the time zone's minutes.
    clock: Cell<(u64, i32)>,
    pub window: Cell<(u32, u32)>,
}

impl FakeBrowser {
    pub fn set_clock(&self, unix_ms: u64, utc_offset_minutes: i32) {
        let (last_ms, _) = self.clock.replace((unix_ms, utc_offset_minutes));
        self.steady_ms.set(self.steady_ms.get() + unix_ms.saturating_sub(last_ms));
    }

    /// The player types an address, or follows a link.
    pub fn visit(&self, url: &str) {
        let mut entries = self.entries.borrow_mut();
        entries.truncate(self.at.get() + 1);
        entries.push((url.into(), String::new()));
        self.at.set(entries.len() - 1);
    }

    /// Ends the journey that it was sent on, and says whether there was one.
    pub fn travel(&self) -> bool {
        let Some(entries) = self.journey.take() else { return false };
        self.at.set(self.at.get().checked_sub(entries).expect("the page never leaves the site"));
        true
    }

    pub fn urls(&self) -> Vec<String> {
        self.entries.borrow().iter().map(|entry| entry.0.clone()).collect()
    }

    pub fn location(&self) -> Option<Location> {
        Location::in_history(self)
    }
}

impl Browser for FakeBrowser {
    fn steady_ms(&self) -> u64 {
        self.steady_ms.get()
    }

    fn now(&self) -> Now {
        Now::new(self.clock.get().0, self.clock.get().1)
    }

    fn random(&self) -> u64 {
        random()
    }

    fn seed(&self) -> u64 {
        random()
    }

    fn window(&self) -> Window {
        Window { width: self.window.get().0, height: self.window.get().1 }
    }

    fn is_hidden(&self) -> bool {
        self.is_hidden.get()
    }

    fn link_to(&self, fragment: &str) -> String {
        format!("https://example.org/{fragment}")
    }

    fn fragment(&self) -> String {
        self.entries.borrow()[self.at.get()].0.clone()
    }

    fn state(&self) -> Option<String> {
        Some(self.entries.borrow()[self.at.get()].1.clone())
    }

    fn push(&self, url: &str, state: &str) -> bool {
        if !self.refuses_pushes.get() {
            self.visit(url);
            self.replace(url, state);
        }
        !self.refuses_pushes.get()
    }

    fn replace(&self, url: &str, state: &str) {
        self.entries.borrow_mut()[self.at.get()] = (url.into(), state.into());
    }

    fn go_back(&self, entries: usize) {
        assert_eq!(self.journey.replace(Some(entries)), None, "a browser makes one journey at a time");
    }
}
