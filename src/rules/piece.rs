//! The pieces that a map can hold, and their glyphs.

use crate::grid::Direction;

/// A piece as it is drawn on a map. `game/pieces` has the rules of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    Key,
    Lock,
    Box,
    Plate,
    BoxOnPlate,
    Gate,
    OneWay(Direction),
    Ice,
    PatrolAcross,
    PatrolUpDown,
    Exit,
}

impl Piece {
    pub const ALL: [Self; 14] = [
        Self::Key,
        Self::Lock,
        Self::Box,
        Self::Plate,
        Self::BoxOnPlate,
        Self::Gate,
        Self::OneWay(Direction::Up),
        Self::OneWay(Direction::Right),
        Self::OneWay(Direction::Down),
        Self::OneWay(Direction::Left),
        Self::Ice,
        Self::PatrolAcross,
        Self::PatrolUpDown,
        Self::Exit,
    ];

    /// Every patrol costs time in every step, so a map may have only so many.
    pub const MOST_PATROLS: usize = 200;

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.symbol() == symbol.to_ascii_uppercase())
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Key => 'K',
            Self::Lock => 'L',
            Self::Box => '$',
            Self::Plate => 'O',
            Self::BoxOnPlate => 'Q',
            Self::Gate => 'G',
            Self::OneWay(way) => ['N', 'E', 'S', 'W'][way as usize],
            Self::Ice => '%',
            Self::PatrolAcross => 'H',
            Self::PatrolUpDown => 'U',
            Self::Exit => '@',
        }
    }

    pub fn has_plate(self) -> bool {
        matches!(self, Self::Plate | Self::BoxOnPlate)
    }

    pub fn has_box(self) -> bool {
        matches!(self, Self::Box | Self::BoxOnPlate)
    }

    /// The way that a patrol sets off.
    pub fn patrol_heading(self) -> Option<Direction> {
        match self {
            Self::PatrolAcross => Some(Direction::Right),
            Self::PatrolUpDown => Some(Direction::Down),
            _ => None,
        }
    }
}
