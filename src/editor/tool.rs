//! The editor's tools, and what each makes of a cell.

use crate::{
    grid::{Direction, Swerve},
    rules::{Mark, Piece},
};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Tool {
    Wall,
    Food,
    Poison,
    Portal,
    Snake,
    Erase,
    Key,
    Lock,
    Box,
    Plate,
    Gate,
    OneWay,
    Ice,
    Patrol,
    Exit,
    /// Moves the whole drawing.
    Shift,
}

impl Tool {
    /// The piece that it paints on open ground.
    pub fn piece(self) -> Option<Piece> {
        Some(match self {
            Self::Wall
            | Self::Food
            | Self::Poison
            | Self::Portal
            | Self::Snake
            | Self::Erase
            | Self::Shift => return None,
            Self::Key => Piece::Key,
            Self::Lock => Piece::Lock,
            Self::Box => Piece::Box,
            Self::Plate => Piece::Plate,
            Self::Gate => Piece::Gate,
            Self::OneWay => Piece::OneWay(Direction::Right),
            Self::Ice => Piece::Ice,
            Self::Patrol => Piece::PatrolAcross,
            Self::Exit => Piece::Exit,
        })
    }

    /// The others are always at hand.
    pub fn is_in_tray(self) -> bool {
        self.piece().is_some() || self == Self::Shift
    }

    /// Whether a drag paints more than the cell that it began on.
    pub(super) fn is_brush(self) -> bool {
        !matches!(self, Self::Portal | Self::Patrol)
    }

    /// Pressing on what the tool paints rubs it out, so a slip needs no change of tool.
    pub(super) fn rubs_out(self, held: Mark) -> bool {
        match (self, held) {
            (Self::Wall, Mark::Wall)
            | (Self::Food, Mark::Food)
            | (Self::Poison, Mark::Poison)
            | (Self::Portal, Mark::Portal(_)) => true,
            // These two turn with each press, and go after the last turn.
            (Self::OneWay, _) => held == Mark::Piece(Piece::OneWay(Direction::Up)),
            (Self::Patrol, _) => held == Mark::Piece(Piece::PatrolUpDown),
            (_, Mark::Piece(piece)) => self.piece() == Some(piece),
            _ => false,
        }
    }

    /// The piece that it makes of a cell which has `held`.
    pub(super) fn piece_over(self, held: Mark) -> Option<Piece> {
        match (self, held.piece()) {
            (Self::Box, Some(Piece::Plate)) | (Self::Plate, Some(Piece::Box)) => Some(Piece::BoxOnPlate),
            (Self::Box, Some(Piece::BoxOnPlate)) => Some(Piece::Plate),
            (Self::Plate, Some(Piece::BoxOnPlate)) => Some(Piece::Box),
            (Self::OneWay, Some(Piece::OneWay(way))) => Some(Piece::OneWay(way.swerved(Swerve::Right))),
            (Self::Patrol, Some(Piece::PatrolAcross)) => Some(Piece::PatrolUpDown),
            _ => self.piece(),
        }
    }
}
