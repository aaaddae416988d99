use std::fmt;

use crate::grid::Direction;

/// By [`Direction`].
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

/// What [`solve`](crate::solve) found. It prints as `solved 3 RRU`, `impossible` or `unknown`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Player one's moves. No fewer win.
    Solved(Vec<Direction>),
    /// No moves win.
    Impossible,
    /// The search gave up at its limit.
    Unknown,
}

impl Solution {
    /// `RRU`.
    pub(crate) fn letters(moves: &[Direction]) -> String {
        moves.iter().map(|&way| LETTERS[way as usize]).collect()
    }

    /// Reads what it prints.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let direction = |letter| Some(Direction::ALL[LETTERS.iter().position(|&known| known == letter)?]);
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["solved", _, moves] => moves.chars().map(direction).collect::<Option<_>>().map(Self::Solved),
            ["impossible"] => Some(Self::Impossible),
            ["unknown"] => Some(Self::Unknown),
            _ => None,
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(moves) => write!(f, "solved {} {}", moves.len(), Self::letters(moves)),
            Self::Impossible => f.write_str("impossible"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}
