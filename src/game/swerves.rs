use super::{Game, Turns};
use crate::grid::Swerve;

/// Every snake's turn in one step, two bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Swerves(u8);

impl Swerves {
    /// `None` unless each pair of bits is a swerve.
    pub fn from_byte(byte: u8) -> Option<Self> {
        (byte & byte >> 1 & 0b0101_0101 == 0).then_some(Self(byte))
    }

    pub fn byte(self) -> u8 {
        self.0
    }

    pub fn get(self, snake: usize) -> Swerve {
        Swerve::ALL[usize::from(self.0 >> (2 * snake) & 0b11)]
    }

    pub fn with(self, snake: usize, swerve: Swerve) -> Self {
        Self(self.0 | (swerve as u8) << (2 * snake))
    }

    pub fn turns(self, game: &Game) -> Turns {
        std::array::from_fn(|index| Some(game.snakes.get(index)?.heading().swerved(self.get(index))))
    }
}
