//! The real [`Page`] in a fake browser. Like the hooks, it only passes events on.

use super::browser::FakeBrowser;
pub use super::browser::random;
use crate::{
    app::{
        board::fixed_parts::FixedParts,
        journey,
        navigation::Navigate,
        page::{Command, Event, Later, Outside, Page, System, Update, Work},
        play::{result::ResultModel, screen::PlayModel},
        puzzle::PuzzleModel,
    },
    formats::Route,
    rules::{Rules, Setup, daily::Day},
    store::{Language, Now, memory::MemoryStorage},
};
use std::{
    ops::{Deref, DerefMut},
    rc::Rc,
};

/// 2026-12-26. Its challenge lasts a minute, and has edges to crash into.
pub const TODAY: Day = Day(20_813);
pub const HOUR_MS: u64 = 3_600_000;
pub const DAY_MS: u64 = 24 * HOUR_MS;
pub const NOON: u64 = TODAY.0 as u64 * DAY_MS + 12 * HOUR_MS;
pub const CLASSIC: &str = "#play?mode=classic";
pub const PHONE: (u32, u32) = (390, 844);
const SYSTEM: System = System {
    language: Language::English,
    is_dark: false,
    reduces_motion: false,
    has_touch_screen: false,
    is_upright: false,
    installs_by_hand: false,
};

/// From a description with `/` between its lines.
pub fn rules(description: &str) -> Rules {
    description.replace('/', "\n").parse().unwrap()
}

pub fn setup(description: &str) -> Setup {
    rules(description).setup().clone()
}

pub(crate) struct Tab {
    pub page: Page,
    pub storage: MemoryStorage,
    pub browser: Rc<FakeBrowser>,
    pub unix_ms: u64,
    pub utc_offset_minutes: i32,
    pub window: (u32, u32),
    /// Otherwise the rest of the page comes as soon as it has loaded.
    pub holds_download: bool,
}

impl Deref for Tab {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut Page {
        &mut self.page
    }
}

impl Tab {
    /// A tab that has yet to visit the page.
    pub fn on(storage: &MemoryStorage) -> Self {
        let browser = Rc::new(FakeBrowser::default());
        Self {
            page: Page::new(browser.clone(), SYSTEM, MemoryStorage::default().open()),
            storage: storage.clone(),
            browser,
            unix_ms: NOON,
            utc_offset_minutes: 0,
            window: (1280, 720),
            holds_download: false,
        }
    }

    /// A first visit.
    pub fn at(fragment: &str) -> Self {
        Self::on(&MemoryStorage::default()).visiting(fragment)
    }

    pub fn playing(description: &str) -> Self {
        Self::at(&Route::Play(rules(description)).fragment())
    }

    /// Gives the commands, after the browser has done whatever travelling and slices of work follow.
    pub fn send<E: Event>(&mut self, event: E) -> Vec<Command> {
        self.set_surroundings();
        let before = E::IS_FREQUENT.then(|| self.views());
        let Update { commands, wakes_page } = self.page.update(event);
        assert!(
            wakes_page || before == Some(self.views()),
            "the page has changed, and its views were not woken"
        );
        if self.browser.travel() {
            self.send(Navigate::Travelled);
        }
        if self.has_work() {
            self.send(Work);
        }
        commands
    }

    pub fn visiting(mut self, fragment: &str) -> Self {
        self.visit(fragment);
        self
    }

    pub fn visit(&mut self, fragment: &str) {
        let is_first = self.browser.urls().is_empty();
        self.browser.visit(fragment);
        if is_first { self.kill_and_reload() } else { _ = self.send(Navigate::Travelled) }
    }

    pub fn reload(&mut self) {
        self.send(Outside::LookedAway);
        self.kill_and_reload();
    }

    /// A reload with no chance to save.
    pub fn kill_and_reload(&mut self) {
        self.set_surroundings();
        self.page = Page::new(self.browser.clone(), SYSTEM, self.storage.open());
        self.send(Navigate::Loaded);
        if !self.holds_download {
            self.download();
        }
    }

    pub fn download(&mut self) {
        self.send(Outside::Downloaded(Some(Later::ALL)));
    }

    pub fn back(&mut self) {
        self.browser.at.update(|at| at - 1);
        self.send(Navigate::Travelled);
    }

    pub fn forward(&mut self) {
        self.browser.at.update(|at| at + 1);
        self.send(Navigate::Travelled);
    }

    pub fn now(&self) -> Now {
        Now::new(self.unix_ms, self.utc_offset_minutes)
    }

    fn set_surroundings(&self) {
        self.browser.set_clock(self.unix_ms, self.utc_offset_minutes);
        self.browser.window.set(self.window);
    }

    /// The view models that sleep through a frequent event, unless it wakes them.
    fn views(&self) -> impl PartialEq + use<> {
        let result = self.session.has_result().then(|| ResultModel::of(self));
        let puzzle = self.session.is_puzzle().then(|| PuzzleModel::of(self));
        (
            PlayModel::of(self),
            result,
            puzzle,
            FixedParts::of(self),
            self.shown_notices(),
            self.location.clone(),
        )
    }
}
