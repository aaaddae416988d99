use crate::grid::{Cell, Direction, Size};
use std::fmt::{self, Display};

/// One cell.
pub const WHOLE: u32 = 100;
/// [`WHOLE`], for sums with a sign.
pub const SIDE: i32 = WHOLE as i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point(i32, i32);

impl Point {
    pub fn centre(cell: Cell) -> Self {
        Self(i32::from(cell.x) * SIDE + SIDE / 2, i32::from(cell.y) * SIDE + SIDE / 2)
    }

    pub fn moved(self, direction: Direction, distance: i32) -> Self {
        let (dx, dy) = direction.offset();
        Self(self.0 + i32::from(dx) * distance, self.1 + i32::from(dy) * distance)
    }

    /// The nearest point that is so far inside the board, across and down.
    pub fn clear_of_rim(self, size: Size, (across, down): (i32, i32)) -> Self {
        let along = |at: i32, cells: u8, margin: i32| at.min(i32::from(cells) * SIDE - margin).max(margin);
        Self(along(self.0, size.width, across), along(self.1, size.height, down))
    }

    pub fn translation(self) -> String {
        format!("translate({self})")
    }
}

impl Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.0, self.1)
    }
}
