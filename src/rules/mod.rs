//! What a game is before it begins: its text form, its keys, its map and their validation.

pub(crate) mod daily;
pub(crate) mod description;
mod error;
mod key;
mod layout;
mod map;
mod maze;
mod placement;
mod preset;
mod setup;
#[cfg(test)]
mod tests;
mod typed;

use std::{fmt, str::FromStr, sync::Arc};

pub use error::RulesError;
pub(crate) use error::{Fault, Place};
pub(crate) use key::{Domain, Key};
pub(crate) use layout::{Layout, Segment};
pub(crate) use map::{Map, Mark};
pub(crate) use maze::Maze;
pub(crate) use preset::Preset;
pub(crate) use setup::{Goal, Setup, Strength};

use crate::grid::Size;

/// The most snakes that a game can have. It sizes [`Turns`](crate::Turns), so it never changes.
pub const MAX_SNAKES: usize = 4;

/// A description that has been read and found playable. Cloning it is cheap.
///
/// ```
/// use snake::Rules;
///
/// let rules: Rules = "Mode = arcade\nTick = 80ms".parse()?;
/// assert_eq!(rules.to_string(), "mode: arcade\ntick: 80\n");
///
/// let error = "tick: 80\nboard: 2x2".parse::<Rules>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// # Ok::<(), snake::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(Arc<(Setup, Layout)>);

impl Rules {
    /// Reads a level file as it was saved: UTF-8 or UTF-16, with or without a byte-order mark.
    ///
    /// ```
    /// use snake::Rules;
    ///
    /// assert_eq!(Rules::from_bytes(b"\xef\xbb\xbfseed: 7\r\n")?.seed(), Some(7));
    /// # Ok::<(), snake::RulesError>(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RulesError> {
        description::decode(bytes)?.parse()
    }

    /// The seed that the description fixes, if it fixes one.
    pub fn seed(&self) -> Option<u64> {
        self.setup().seed
    }

    /// Validates a setup. Whatever passes can be played with any seed.
    pub(crate) fn new(mut setup: Setup) -> Result<Self, RulesError> {
        setup.follow_map();
        setup.check()?;
        let layout = match Layout::new(&setup) {
            // A preset's start gives way to the keys around it; one that was typed does not.
            Err(error) if error.fault == Fault::StartBlocked && setup.start_is_presets => {
                setup.start = None;
                Layout::new(&setup)
            }
            layout => layout,
        }?;
        setup.start_is_presets &= setup.start.is_some();
        Ok(Self(Arc::new((setup, layout))))
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.0.0
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.0.1
    }

    /// Settles `board: fit` on `size`. Rules that don't work on it keep the size they passed on.
    pub(crate) fn fitted(&self, size: Size) -> Self {
        if !self.setup().fit {
            return self.clone();
        }
        let on = |size| Self::new(Setup { fit: false, size, ..self.setup().clone() });
        on(size).or_else(|_| on(self.setup().size)).unwrap_or_else(|_| self.clone())
    }

    /// The rules of a recorded run, for a player to steer where the pilot may have.
    pub(crate) fn for_racing(&self) -> Self {
        Self(Arc::new((Setup { pilot: false, ..self.setup().clone() }, self.layout().clone())))
    }

    /// What best scores are kept under: the resolved description, less its name and seed.
    pub(crate) fn kind(&self) -> String {
        let nameless = Setup { name: String::new(), seed: None, ..self.setup().clone() };
        description::print_resolved(&nameless)
    }
}

impl Default for Rules {
    /// The `classic` preset.
    fn default() -> Self {
        Self::new(Setup::default()).expect("the default setup is playable")
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        description::read(text)?.validate()
    }
}

impl fmt::Display for Rules {
    /// Prints the description, which parses back to the same rules.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&description::print(self.setup()))
    }
}
