//! What a player can choose.

use super::looks::{Colour, Fruit, Outfit};
use crate::{formats::LevelId, grid::Direction, rules::World};
use indexmap::IndexMap;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A new setting is a field here, and a line in each half of `options.rs`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// What goes in the player's links. `None` until they have been asked, and empty if they gave none.
    pub name: Option<String>,
    pub theme: Theme,
    pub outfit: Outfit,
    pub colour: Colour,
    pub fruit: Fruit,
    /// Where games are set that have no world of their own.
    pub board: Option<World>,
    pub language: Language,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub has_music: bool,
    pub vibrates: bool,
    pub shows_pad: bool,
    pub two_buttons: bool,
    pub reduces_motion: bool,
    /// Only the keys that were remapped.
    pub keys: IndexMap<Binding, BoundKey>,
    /// The fragment of the last kind of game played.
    pub last_game: String,
    /// The level that was last open in the editor.
    pub last_level: Option<LevelId>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            theme: Theme::Auto,
            outfit: Outfit::Bare,
            colour: Colour::Violet,
            fruit: Fruit::Apple,
            board: None,
            language: Language::Auto,
            volume: 60,
            muted: false,
            has_music: true,
            vibrates: false,
            shows_pad: false,
            two_buttons: false,
            reduces_motion: false,
            keys: IndexMap::new(),
            last_game: String::new(),
            last_level: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    /// Each mode's own.
    Auto,
    Garden,
    Day,
    Night,
    Dots,
    Super,
    Rush,
    Roam,
    Arcade,
    Lcd,
    Contrast,
}

impl Theme {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
pub(crate) enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh-Hans")]
    SimplifiedChinese,
    #[strum(serialize = "zh-Hant")]
    TraditionalChinese,
    #[strum(serialize = "ko")]
    Korean,
    /// The browser's.
    #[strum(serialize = "auto")]
    Auto,
}

impl Language {
    pub fn tag(self) -> &'static str {
        self.into()
    }

    /// The language that serves a browser's tag, such as `zh-TW`.
    pub fn serving(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let mut parts = tag.split('-');
        match (parts.next()?, parts.next()) {
            ("en", _) => Some(Self::English),
            ("ko", _) => Some(Self::Korean),
            ("zh", Some("hant" | "tw" | "hk" | "mo")) => Some(Self::TraditionalChinese),
            ("zh", _) => Some(Self::SimplifiedChinese),
            _ => None,
        }
    }
}

/// What a key that can be remapped does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Binding {
    /// Steers a seat's snake. In a game for one, the first two sets both steer.
    Steer(usize, Direction),
    Pause,
    Restart,
    Undo,
    Redo,
    Hint,
}

impl Binding {
    pub const ALL: [Self; 21] = [
        Self::Steer(0, Direction::Up),
        Self::Steer(0, Direction::Left),
        Self::Steer(0, Direction::Down),
        Self::Steer(0, Direction::Right),
        Self::Steer(1, Direction::Up),
        Self::Steer(1, Direction::Left),
        Self::Steer(1, Direction::Down),
        Self::Steer(1, Direction::Right),
        Self::Steer(2, Direction::Up),
        Self::Steer(2, Direction::Left),
        Self::Steer(2, Direction::Down),
        Self::Steer(2, Direction::Right),
        Self::Steer(3, Direction::Up),
        Self::Steer(3, Direction::Left),
        Self::Steer(3, Direction::Down),
        Self::Steer(3, Direction::Right),
        Self::Pause,
        Self::Restart,
        Self::Undo,
        Self::Redo,
        Self::Hint,
    ];
}

/// The key that a player chose for a [`Binding`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoundKey {
    /// Its `KeyboardEvent.code`. With none, it is whichever key types the sign.
    pub place: Option<String>,
    /// What is printed on it, or nothing if that isn't known.
    pub sign: String,
}
