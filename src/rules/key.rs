//! The keys of a description: one table serves parsing, printing, messages and the Custom form.

use super::{Maze, Preset};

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

macro_rules! keys {
    ($($key:ident $name:literal $domain:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Key { $($key),* }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key),*];
            const TABLE: &[(&str, Domain)] = &[$(($name, $domain)),*];
        }
    };
}

keys! {
    Mode "mode" Domain::Words(&Preset::NAMES),
    Name "name" Domain::Shaped(""),
    Board "board" Domain::Shaped("4x4 … 100x100, fit"),
    Seed "seed" Domain::Shaped("0 … 18446744073709551615"),
    Tick "tick" Domain::Shaped("20 … 2000, step"),
    Speedup "speedup" Domain::Number(0, 100),
    Length "length" Domain::Number(2, 9999),
    Start "start" Domain::Shaped("x,y, auto"),
    Grow "grow" Domain::Number(1, 10),
    Foods "foods" Domain::Shaped("1 … 10000, all"),
    Feed "feed" Domain::Shaped("x,y x,y … (≤ 8000)"),
    Margin "margin" Domain::Switch,
    Reach "reach" Domain::Switch,
    Edges "edges" Domain::Words(&["wall", "wrap"]),
    Body "body" Domain::Words(&["solid", "pass"]),
    Tail "tail" Domain::Words(&["free", "solid"]),
    Grace "grace" Domain::Switch,
    Goal "goal" Domain::Shaped("fill, 1 … 1000000, 1s … 1000000s"),
    Maze "maze" Domain::Words(&Maze::NAMES),
    Portals "portals" Domain::Number(0, 4),
    Bricks "bricks" Domain::Switch,
    Bonus "bonus" Domain::Switch,
    Poison "poison" Domain::Switch,
    Flip "flip" Domain::Switch,
    Flee "flee" Domain::Switch,
    Dark "dark" Domain::Switch,
    Players "players" Domain::Number(1, 2),
    Rivals "rivals" Domain::Number(0, 3),
    Strength "strength" Domain::Words(&["easy", "medium", "hard"]),
    Pilot "pilot" Domain::Switch,
}

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::TABLE[self as usize].0
    }

    pub fn domain(self) -> Domain {
        Self::TABLE[self as usize].1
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
