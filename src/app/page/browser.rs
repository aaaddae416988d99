//! What the page needs from the browser at once, in the middle of an update. Tests bring a fake one.

use crate::{
    grid::Size,
    rules::Rules,
    store::{Language, Now},
};

/// Any narrower window that is upright counts as a phone.
pub(crate) const PHONE_WIDTH_PX: u32 = 600;

pub(crate) trait Browser {
    /// Milliseconds on a clock that never goes back.
    fn steady_ms(&self) -> u64;
    fn now(&self) -> Now;
    /// For the id of a new run, level or screen.
    fn random(&self) -> u64;
    /// For a game whose rules name no seed.
    fn seed(&self) -> u64;
    fn window(&self) -> Window;
    fn is_hidden(&self) -> bool;
    /// The whole address of a fragment of this site.
    fn link_to(&self, fragment: &str) -> String;

    /// The part of the address from its `#` on.
    fn fragment(&self) -> String;
    /// What the page has left with this entry of the history. An address that was typed has nothing.
    fn state(&self) -> Option<String>;
    /// Says whether it worked: browsers refuse too many at once.
    fn push(&self, fragment: &str, state: &str) -> bool;
    fn replace(&self, fragment: &str, state: &str);
    /// Returns before the browser has got there.
    fn go_back(&self, entries: usize);
}

/// In CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub width: u32,
    pub height: u32,
}

/// What the player's device says about itself and about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct System {
    pub language: Language,
    pub is_dark: bool,
    pub reduces_motion: bool,
    pub has_touch_screen: bool,
    pub is_upright: bool,
    /// iOS, where the player adds a page to the Home Screen from the browser's own menu.
    pub installs_by_hand: bool,
}

impl Window {
    pub fn is_upright_phone(self) -> bool {
        self.width < PHONE_WIDTH_PX && self.height > self.width
    }

    /// The rules with `board: fit` turned into a size for this window.
    pub fn fitted(self, rules: &Rules) -> Rules {
        rules.fitted(Size::fitting(self.width, self.height))
    }

    /// Rules with a seed promise the same game in every window, so their link must name its board.
    pub fn pinned(self, rules: &Rules) -> Rules {
        if rules.seed().is_some() { self.fitted(rules) } else { rules.clone() }
    }
}
