//! How a theme draws the game.

use crate::{rules::Preset, store::Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    /// Never `Auto`.
    pub theme: Theme,
    pub is_dark: bool,
}

impl Look {
    /// The player's theme, or else the mode's own. Only Garden follows the system's light or dark setting.
    pub fn new(chosen: Theme, mode: Preset, is_system_dark: bool) -> Self {
        let theme = match (chosen, mode) {
            (Theme::Auto, Preset::Classic) => Theme::Garden,
            (Theme::Auto, Preset::Dots) => Theme::Dots,
            (Theme::Auto, Preset::Super) => Theme::Super,
            (Theme::Auto, Preset::Rush) => Theme::Rush,
            (Theme::Auto, Preset::Roam) => Theme::Roam,
            (Theme::Auto, Preset::Arcade) => Theme::Arcade,
            (chosen, _) => chosen,
        };
        let is_dark = match theme {
            Theme::Auto | Theme::Garden => is_system_dark,
            Theme::Day | Theme::Dots | Theme::Super | Theme::Lcd => false,
            Theme::Night | Theme::Rush | Theme::Roam | Theme::Arcade | Theme::Contrast => true,
        };
        Self { theme, is_dark }
    }

    pub fn scheme(self) -> &'static str {
        if self.is_dark { "dark" } else { "light" }
    }

    /// Only Garden takes a world's look, and the player's colour and fruit.
    pub fn is_garden(self) -> bool {
        matches!(self.theme, Theme::Garden | Theme::Day | Theme::Night)
    }

    /// Square themes have a snake of blocks, which moves cell by cell.
    pub fn is_square(self) -> bool {
        matches!(self.theme, Theme::Dots | Theme::Super | Theme::Lcd)
    }

    /// The food's drawing in `assets/sprites.svg`.
    pub fn food(self) -> &'static str {
        match self.theme {
            Theme::Rush => "#food-egg",
            Theme::Dots | Theme::Roam => "#food-berry",
            Theme::Lcd => "#food-pixels",
            _ => "#food-apple",
        }
    }
}
