//! Keeps the browser's history in step with the page: one entry for each screen, and one more for each
//! dialog over it, so that Back always undoes one thing.

use super::location::Location;
use crate::app::page::Browser;

#[derive(Default)]
pub(crate) struct History {
    /// The entry that the browser is at.
    current: Location,
    /// Whether it is on its way back to an entry that we asked for.
    is_travelling: bool,
}

impl History {
    /// Makes the browser's entry, which the player typed or followed, that of `location`'s screen.
    pub fn adopt(&mut self, location: &Location, browser: &dyn Browser) {
        *self = Self { current: Location { dialogs: Vec::new(), ..location.clone() }, is_travelling: false };
        browser.replace(&self.current.url(), &self.current.state());
    }

    /// Brings the browser to `wanted`, or as near as it can get until it next arrives.
    pub fn follow(&mut self, wanted: &Location, browser: &dyn Browser) {
        while !self.is_travelling && self.current != *wanted {
            let is_same_screen = self.current.screen == wanted.screen;
            let pairs = self.current.dialogs.iter().zip(&wanted.dialogs);
            let shared = pairs.take_while(|(open, wanted)| is_same_screen && open == wanted).count();
            if shared < self.current.dialogs.len() {
                browser.go_back(self.current.dialogs.len() - shared);
                self.is_travelling = true;
                return;
            }
            let depth = if is_same_screen { wanted.dialogs.len().min(shared + 1) } else { 0 };
            let next = Location { dialogs: wanted.dialogs[..depth].to_vec(), ..wanted.clone() };
            if is_same_screen && depth == shared {
                browser.replace(&next.url(), &next.state());
            } else if !browser.push(&next.url(), &next.state()) {
                return;
            }
            self.current = next;
        }
    }

    /// Takes note that the browser is now at `location`, and says whether the player took it there.
    pub fn arrive(&mut self, location: &Location) -> bool {
        let was_asked_for = std::mem::take(&mut self.is_travelling) && location.screen == self.current.screen;
        self.current = location.clone();
        !was_asked_for
    }
}
