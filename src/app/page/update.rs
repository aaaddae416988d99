//! The page's reducer: an event goes in, the page changes, and commands for the browser come out.

use super::{command::Command, notices::Notice, state::Page};
use crate::{
    app::{
        input::{hints::Device, keys::Layout},
        puzzle::search::Search,
    },
    session::Phase,
};

/// Something that has happened. Each feature has an enum of its own events, in the file that handles them.
///
/// It is a trait and not one enum, so that the code for a later screen's events is downloaded with that screen.
pub(crate) trait Event {
    /// Whether it can come many times a second, as ticks and keys do. Such an event redraws the board and
    /// the scoreboard, and wakes the rest of the page only if it has changed the [`Gist`].
    const IS_FREQUENT: bool = false;

    fn apply(self, page: &mut Page);
}

pub(crate) struct Update {
    pub commands: Vec<Command>,
    /// Whether anything but the board and the scoreboard may have changed.
    pub wakes_page: bool,
}

/// All that a frequent event can change, apart from the board and the scoreboard.
#[derive(PartialEq)]
struct Gist {
    phase: Phase,
    screen: u64,
    dialogs: usize,
    notices: usize,
    room_changes: u32,
    device: Option<Device>,
    layout: Layout,
    search: Option<Search>,
    checked_percent: Option<u32>,
    has_work: bool,
    is_holding: bool,
}

impl Page {
    pub fn update<E: Event>(&mut self, event: E) -> Update {
        let before = E::IS_FREQUENT.then(|| Gist::of(self));
        event.apply(self);
        self.finish_update(before)
    }

    /// What follows from any event.
    fn finish_update(&mut self, before: Option<Gist>) -> Update {
        while let Some(trouble) = self.store.next_trouble() {
            self.notices.show(Notice::news(trouble));
        }
        self.set_metronome();
        // Keys work the editor too, and its level is no part of the gist.
        let wakes_page = before != Some(Gist::of(self)) || self.is_editing();
        if wakes_page {
            self.now = self.browser.now();
            self.history.follow(&self.location, &*self.browser);
        }
        Update { commands: std::mem::take(&mut self.commands), wakes_page }
    }
}

impl Gist {
    fn of(page: &Page) -> Self {
        Self {
            phase: Phase::of(&page.session),
            screen: page.location.screen,
            dialogs: page.location.dialogs.len(),
            notices: page.notices.changes(),
            room_changes: page.room_changes,
            device: page.last_device,
            layout: page.layout.clone(),
            search: page.search.clone(),
            checked_percent: page.checked_percent(),
            has_work: page.has_work(),
            is_holding: page.fingers.held.is_some(),
        }
    }
}
