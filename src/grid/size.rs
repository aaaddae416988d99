use std::fmt;

use super::Cell;

/// The dimensions of a board, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
}

impl Size {
    pub(crate) const MIN_SIDE: u8 = 4;
    pub(crate) const MAX_SIDE: u8 = 100;
    pub(crate) const MAX_AREA: usize = Self::MAX_SIDE as usize * Self::MAX_SIDE as usize;

    /// The size, if both sides are ones that a board may have.
    pub(crate) fn playable(width: usize, height: usize) -> Option<Self> {
        let side = |cells: usize| {
            let cells = u8::try_from(cells).ok()?;
            (Self::MIN_SIDE..=Self::MAX_SIDE).contains(&cells).then_some(cells)
        };
        Some(Self { width: side(width)?, height: side(height)? })
    }

    /// `board: fit`: as many 60 px cells as a window holds, or smaller ones to make ten a side.
    pub(crate) fn fitting(width_px: u32, height_px: u32) -> Self {
        let cell_px = (width_px.min(height_px) / 10).clamp(1, 60);
        let side = |px: u32| (px / cell_px).clamp(10, Self::MAX_SIDE.into()) as u8;
        Self { width: side(width_px), height: side(height_px) }
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The cell itself, or the nearest one if it is off the board.
    pub(crate) fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.min(self.width - 1), cell.y.min(self.height - 1))
    }

    /// The cell across from `cell`, with left and right exchanged.
    pub(crate) fn mirrored(self, cell: Cell) -> Cell {
        Cell::new(self.width - 1 - cell.x, cell.y)
    }

    pub(crate) fn is_on_rim(self, cell: Cell) -> bool {
        cell.x == 0 || cell.y == 0 || cell.x + 1 == self.width || cell.y + 1 == self.height
    }

    /// The cell's position in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        let width = usize::from(self.width);
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
