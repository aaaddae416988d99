//! A browser's history, for tests.

use crate::app::history::{Browser, Place};

#[derive(Clone, Debug, Default)]
pub struct FakeBrowser {
    /// Each one's address and state.
    pub entries: Vec<(String, String)>,
    pub at: usize,
    pub refuses_pushes: bool,
    /// How far back it has been asked to go, and has not gone yet.
    journey: Option<usize>,
}

impl FakeBrowser {
    /// The player types an address, or follows a link.
    pub fn visit(&mut self, url: &str) {
        self.entries.truncate(self.at + 1);
        self.entries.push((url.into(), String::new()));
        self.at = self.entries.len() - 1;
    }

    /// Ends the journey that it was sent on, and says whether there was one.
    pub fn travel(&mut self) -> bool {
        let Some(entries) = self.journey.take() else { return false };
        self.at = self.at.checked_sub(entries).expect("the page never leaves the site");
        true
    }

    pub fn url(&self) -> &str {
        &self.entries[self.at].0
    }

    pub fn place(&self) -> Option<Place> {
        Place::from_state(&self.entries[self.at].1)
    }
}

impl Browser for FakeBrowser {
    fn push(&mut self, url: &str, state: &str) -> bool {
        if !self.refuses_pushes {
            self.visit(url);
            self.replace(url, state);
        }
        !self.refuses_pushes
    }

    fn replace(&mut self, url: &str, state: &str) {
        self.entries[self.at] = (url.into(), state.into());
    }

    fn go_back(&mut self, entries: usize) {
        assert_eq!(self.journey.replace(entries), None, "a browser makes one journey at a time");
    }
}
