//! All that the game takes from the world outside it. It is handed this, and never fetches it.

use super::journey::Stages;
use crate::{grid::Size, rules::Rules, store::Now};

/// Any narrower window that is upright counts as a phone.
pub(super) const PHONE_WIDTH_PX: u32 = 600;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Surroundings {
    pub now: Now,
    /// Width and height, in CSS pixels.
    pub window: (u32, u32),
    /// Random, for a game whose rules name no seed.
    pub seed: u64,
    /// Random, for a new run or level.
    pub id: u64,
    /// The journey's levels. There are none until the page has fetched them.
    pub stages: Option<Stages>,
}

impl Surroundings {
    pub fn is_upright_phone(&self) -> bool {
        let (width, height) = self.window;
        width < PHONE_WIDTH_PX && height > width
    }

    /// `board: fit`, settled for this window.
    pub fn fitted(&self, rules: &Rules) -> Rules {
        rules.fitted(Size::fitting(self.window.0, self.window.1))
    }

    /// Rules with a seed promise one game, so their link must name its board.
    pub fn pinned(&self, rules: &Rules) -> Rules {
        if rules.seed().is_some() { self.fitted(rules) } else { rules.clone() }
    }
}
