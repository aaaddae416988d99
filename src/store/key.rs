//! Where each document is kept, and what a change there means for another tab.

use super::picture::Subject;
use crate::formats::{LevelId, checksum};
use std::fmt;

/// Sites on one origin share their storage, so ours is the keys that start with this.
const PREFIX: &str = "snake:";

/// In order of worth: when room is scarce, the first is the first to be given it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Key {
    Records,
    Journal(u64),
    Ledger,
    Journey,
    /// One gain on the journey, by a hash of what it says.
    Gain(u64),
    Level(LevelId),
    Options,
    Earlier,
    Unfinished,
    /// Where a puzzle was left, by a hash of its id.
    Position(u64),
    /// One result of a friend, by a hash of their name and its daily.
    Friend(u64),
    Picture(Subject),
    /// This and the next three are the first release's. They are converted when found, and then removed.
    OldDevice,
    OldSettings,
    OldLevels,
    OldDraft,
    /// Something that was set aside, or that a later version keeps.
    Other(String),
    Replay(u64),
}

impl Key {
    pub const OLD: [Self; 4] = [Self::OldDevice, Self::OldSettings, Self::OldLevels, Self::OldDraft];

    /// Reads the name that an export gives an item.
    pub fn named(name: &str) -> Self {
        // Only the way that we spell a number counts, or two names would be one key.
        let known = Self::known(name).filter(|key| key.to_string() == name);
        known.unwrap_or_else(|| Self::Other(name.into()))
    }

    fn known(name: &str) -> Option<Self> {
        Some(match name.split_once(':').unwrap_or((name, "")) {
            ("records", _) => Self::Records,
            ("journal", visit) => Self::Journal(visit.parse().ok()?),
            ("ledger", _) => Self::Ledger,
            ("journey", "") => Self::Journey,
            ("journey", id) => Self::Gain(id.parse().ok()?),
            ("level", id) => Self::Level(LevelId(id.parse().ok()?)),
            ("options", _) => Self::Options,
            ("earlier", _) => Self::Earlier,
            ("unfinished", _) => Self::Unfinished,
            ("position", id) => Self::Position(id.parse().ok()?),
            ("friend", id) => Self::Friend(id.parse().ok()?),
            ("picture", subject) => Self::Picture(subject.parse().ok()?),
            ("device", _) => Self::OldDevice,
            ("settings", _) => Self::OldSettings,
            ("levels", _) => Self::OldLevels,
            ("draft", _) => Self::OldDraft,
            ("replay", id) => Self::Replay(id.parse().ok()?),
            _ => return None,
        })
    }

    /// `None` for another site's key.
    pub fn from_storage(key: &str) -> Option<Self> {
        key.strip_prefix(PREFIX).map(Self::named)
    }

    pub fn in_storage(&self) -> String {
        format!("{PREFIX}{self}")
    }

    /// Where `text` goes when it can't be under this key.
    pub fn aside(&self, text: &str) -> Self {
        Self::Other(format!("aside:{self}:{}", checksum(text)))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Records => f.write_str("records"),
            Self::Journal(visit) => write!(f, "journal:{visit}"),
            Self::Ledger => f.write_str("ledger"),
            Self::Journey => f.write_str("journey"),
            Self::Gain(id) => write!(f, "journey:{id}"),
            Self::Level(id) => write!(f, "level:{id}"),
            Self::Options => f.write_str("options"),
            Self::Earlier => f.write_str("earlier"),
            Self::Unfinished => f.write_str("unfinished"),
            Self::Position(id) => write!(f, "position:{id}"),
            Self::Friend(id) => write!(f, "friend:{id}"),
            Self::Picture(subject) => write!(f, "picture:{subject}"),
            Self::OldDevice => f.write_str("device"),
            Self::OldSettings => f.write_str("settings"),
            Self::OldLevels => f.write_str("levels"),
            Self::OldDraft => f.write_str("draft"),
            Self::Other(name) => f.write_str(name),
            Self::Replay(id) => write!(f, "replay:{id}"),
        }
    }
}

/// What to read again after another tab has written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// What a run writes as it goes. The recent records are enough to follow it.
    Scores,
    Settings,
    Journey,
    Levels,
    Friends,
    Pictures,
    Records,
    Everything,
}

impl Change {
    /// For the key of a storage event, which has none when storage is cleared.
    /// Gives `None` for a key that the page doesn't show.
    pub fn of(key: Option<&str>) -> Option<Self> {
        let Some(key) = key else { return Some(Self::Everything) };
        Some(match Key::from_storage(key)? {
            Key::Journal(_) | Key::Replay(_) | Key::Unfinished | Key::Earlier => Self::Scores,
            Key::Options => Self::Settings,
            Key::Level(_) => Self::Levels,
            Key::Journey | Key::Gain(_) => Self::Journey,
            Key::Friend(_) => Self::Friends,
            Key::Picture(_) => Self::Pictures,
            Key::Records => Self::Records,
            Key::Ledger | Key::Position(_) | Key::Other(_) => return None,
            Key::OldDevice | Key::OldSettings | Key::OldLevels | Key::OldDraft => return None,
        })
    }
}

/// An id that depends on `text` alone: 64-bit FNV-1a. Frozen, as the keys of levels and positions go by it.
pub(super) fn id_from(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |id, byte| (id ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
