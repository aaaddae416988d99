//! The keys of a description: one table serves parsing, printing, messages and the Custom form.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Maze, Preset, Strength};

/// The values that a key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Domain {
    Switch,
    Words(&'static [&'static str]),
    /// From a least to a greatest number.
    Number(u16, u16),
    /// A form of its own, shown by example.
    Shaped(&'static str),
}

/// Frozen in this order, which is how descriptions print them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Key {
    Mode,
    Name,
    Board,
    Seed,
    Tick,
    Speedup,
    Length,
    Start,
    Grow,
    Foods,
    Feed,
    Margin,
    Reach,
    Edges,
    Body,
    Tail,
    Grace,
    Goal,
    Maze,
    Portals,
    Bricks,
    Bonus,
    Poison,
    Flip,
    Flee,
    Dark,
    Players,
    Rivals,
    Strength,
    Pilot,
    Locks,
    Boxes,
    Arrows,
    Patrols,
    Brawl,
    Rounds,
    Shy,
    Courses,
    About,
    Bump,
    Par,
    Stars,
    Gravity,
}

impl Key {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn domain(self) -> Domain {
        match self {
            Self::Mode => Domain::Words(&Preset::NAMES),
            Self::Name | Self::About => Domain::Shaped(""),
            Self::Board => Domain::Shaped("4x4 … 100x100, fit"),
            Self::Seed => Domain::Shaped("0 … 18446744073709551615"),
            Self::Tick => Domain::Shaped("20 … 2000, step"),
            Self::Speedup => Domain::Number(0, 100),
            Self::Length => Domain::Number(2, 9999),
            Self::Start => Domain::Shaped("x,y, auto"),
            Self::Grow => Domain::Number(1, 10),
            Self::Foods => Domain::Shaped("1 … 10000, all"),
            Self::Feed => Domain::Shaped("x,y x,y … (≤ 8000)"),
            Self::Edges => Domain::Words(&["wall", "wrap"]),
            Self::Body => Domain::Words(&["solid", "pass"]),
            Self::Tail => Domain::Words(&["free", "solid"]),
            Self::Goal => Domain::Shaped("fill, exit, 1 … 1000000, 1s … 1000000s"),
            Self::Maze => Domain::Words(&Maze::NAMES),
            Self::Portals => Domain::Number(0, 4),
            Self::Players => Domain::Number(1, 4),
            Self::Rounds => Domain::Shaped("1 … 20, off"),
            Self::Par => Domain::Shaped("1 … 10000, off"),
            Self::Stars => Domain::Shaped("30 24 (1 … 1000000), off"),
            Self::Rivals => Domain::Number(0, 3),
            Self::Strength => Domain::Words(Strength::VARIANTS),
            Self::Margin
            | Self::Reach
            | Self::Grace
            | Self::Bricks
            | Self::Bonus
            | Self::Poison
            | Self::Flip
            | Self::Flee
            | Self::Dark
            | Self::Pilot
            | Self::Brawl
            | Self::Locks
            | Self::Boxes
            | Self::Arrows
            | Self::Patrols
            | Self::Shy
            | Self::Courses
            | Self::Bump
            | Self::Gravity => Domain::Switch,
        }
    }

    /// The values that the key takes, in no language.
    pub fn allowed(self) -> String {
        match self.domain() {
            Domain::Switch => "on, off".into(),
            Domain::Words(words) => words.join(", "),
            Domain::Number(least, most) => format!("{least} … {most}"),
            Domain::Shaped(example) => example.into(),
        }
    }
}
