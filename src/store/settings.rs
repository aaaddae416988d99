use super::Stored;
use crate::{
    formats::document::{Row, Writer},
    grid::Direction,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub theme: Theme,
    pub language: Language,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub vibrates: bool,
    pub shows_pad: bool,
    pub two_buttons: bool,
    pub reduces_motion: bool,
    /// The `KeyboardEvent.code` of each of [`Binding::ALL`].
    pub keys: [String; Binding::ALL.len()],
    /// The fragment of the last kind of game played.
    pub last_game: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub const ALL: [Self; 11] = [
        Self::Auto,
        Self::Garden,
        Self::Day,
        Self::Night,
        Self::Dots,
        Self::Super,
        Self::Rush,
        Self::Roam,
        Self::Arcade,
        Self::Lcd,
        Self::Contrast,
    ];
    pub const NAMES: [&str; 11] =
        ["auto", "garden", "day", "night", "dots", "super", "rush", "roam", "arcade", "lcd", "contrast"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    SimplifiedChinese,
    TraditionalChinese,
    Korean,
    /// The browser's.
    Auto,
}

impl Language {
    pub const ALL: [Self; 5] =
        [Self::English, Self::SimplifiedChinese, Self::TraditionalChinese, Self::Korean, Self::Auto];
    pub const TAGS: [&str; 5] = ["en", "zh-Hans", "zh-Hant", "ko", "auto"];

    pub fn tag(self) -> &'static str {
        Self::TAGS[self as usize]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binding {
    /// Steers player one or two. In a game for one, both sets steer.
    Steer(usize, Direction),
    Pause,
    Restart,
}

impl Binding {
    pub const ALL: [Self; 10] = [
        Self::Steer(0, Direction::Up),
        Self::Steer(0, Direction::Left),
        Self::Steer(0, Direction::Down),
        Self::Steer(0, Direction::Right),
        Self::Steer(1, Direction::Up),
        Self::Steer(1, Direction::Left),
        Self::Steer(1, Direction::Down),
        Self::Steer(1, Direction::Right),
        Self::Pause,
        Self::Restart,
    ];
    const USUAL_KEYS: [&str; 10] =
        ["KeyW", "KeyA", "KeyS", "KeyD", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "KeyP", "KeyR"];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Auto,
            language: Language::Auto,
            volume: 60,
            muted: false,
            vibrates: false,
            shows_pad: false,
            two_buttons: false,
            reduces_motion: false,
            keys: Binding::USUAL_KEYS.map(String::from),
            last_game: String::new(),
        }
    }
}

impl Settings {
    /// What a key does. Steering goes by the key's place, so that it suits any layout; the
    /// others go by its `letter`, so that Dvorak's P, which is in R's place, doesn't end a run.
    pub fn binding(&self, code: &str, letter: &str) -> Option<Binding> {
        let is_pressed = |(binding, key): &(Binding, &String)| match binding {
            Binding::Steer(..) => *key == code,
            _ => *key == letter,
        };
        Binding::ALL.into_iter().zip(&self.keys).find(is_pressed).map(|(binding, _)| binding)
    }

    /// Gives `key` to the binding at `index`. A binding that had it takes the old key in exchange.
    pub fn bind(&mut self, index: usize, key: &str) {
        match self.keys.iter().position(|held| held == key) {
            Some(other) => self.keys.swap(index, other),
            None => self.keys[index] = key.into(),
        }
    }
}

impl Stored for Settings {
    const KIND: &str = "settings";

    fn write_rows(&self, writer: &mut Writer) {
        writer.row("look", &[&self.theme.name(), &self.language.tag(), &self.reduces_motion]);
        writer.row("sound", &[&self.volume, &self.muted, &self.vibrates]);
        writer.row("steering", &[&self.shows_pad, &self.two_buttons]);
        writer.row("keys", &self.keys.each_ref().map(|key| key as _));
        writer.row("last", &[&self.last_game]);
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        match row.tag {
            "look" => {
                self.theme = Theme::ALL[row.choice(&Theme::NAMES)?];
                self.language = Language::ALL[row.choice(&Language::TAGS)?];
                self.reduces_motion = row.flag()?;
            }
            "sound" => {
                self.volume = row.number().filter(|&volume| volume <= 100)?;
                (self.muted, self.vibrates) = (row.flag()?, row.flag()?);
            }
            "steering" => (self.shows_pad, self.two_buttons) = (row.flag()?, row.flag()?),
            "keys" => {
                for key in &mut self.keys {
                    *key = row.text()?;
                }
            }
            "last" => self.last_game = row.text()?,
            _ => return None,
        }
        Some(())
    }
}
