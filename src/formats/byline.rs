//! Who a link says is behind it, and what else they say that no replay can prove.

use super::{
    best::Best,
    percent,
    route::{parameter, parameters},
};
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Byline {
    /// One for each run in the link, or that of whoever sent a level.
    pub names: Vec<Name>,
    pub tries: Option<Tries>,
    /// The hints that they had in a puzzle.
    pub hints: u16,
    /// The run is by the level's maker.
    pub is_maker: bool,
}

/// How often a day's challenge was played, and how that began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tries {
    pub count: u32,
    pub first: Best,
}

/// What a player calls themselves: one line, with something to see in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Name(String);

impl Name {
    pub const MOST_CHARS: usize = 20;

    /// Cuts a longer one short.
    pub fn new(text: &str) -> Option<Self> {
        let is_unseen = |c: char| {
            c.is_control()
                || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
        };
        let mut name = String::new();
        for c in text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).filter(|&c| !is_unseen(c)) {
            if name.chars().count() == Self::MOST_CHARS {
                break;
            }
            if c != ' ' || !(name.is_empty() || name.ends_with(' ')) {
                name.push(c);
            }
        }
        name.truncate(name.trim_end().len());
        (!name.is_empty()).then_some(Self(name))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Byline {
    pub fn name(&self) -> Option<&Name> {
        self.names.first()
    }

    /// What makes no sense is passed over.
    pub(super) fn read(query: &str) -> Self {
        let tries = || {
            let count = parameter(query, "tries")?.parse().ok().filter(|&count| count > 0)?;
            Some(Tries { count, first: parameter(query, "first")?.parse().ok()? })
        };
        Self {
            names: parameters(query, "by").iter().map_while(|name| Name::new(name)).collect(),
            tries: tries(),
            hints: parameter(query, "aid").and_then(|hints| hints.parse().ok()).unwrap_or(0),
            is_maker: parameter(query, "maker").is_some(),
        }
    }

    pub(super) fn write(&self, parameters: &mut Vec<String>) {
        self.names.iter().for_each(|name| parameters.push(format!("by={}", percent::encode(&name.0))));
        parameters.extend(self.tries.map(|Tries { count, first }| format!("tries={count}&first={first}")));
        parameters.extend((self.hints > 0).then(|| format!("aid={}", self.hints)));
        parameters.extend(self.is_maker.then(|| "maker".into()));
    }
}
