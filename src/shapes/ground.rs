//! What lies under and around the snakes.

use std::{fmt::Write, iter::successors};

use super::point::{Point, WHOLE};
use crate::grid::{Cell, CellSet, Direction, Size};

/// Every second column and every second row. Filled even-odd they make checks; stroked, rules.
pub fn stripes(size: Size) -> String {
    let (width, height) = (u32::from(size.width) * WHOLE, u32::from(size.height) * WHOLE);
    let mut path = String::new();
    for offset in (WHOLE..width.max(height)).step_by(2 * WHOLE as usize) {
        let _ = write!(path, "M{offset} 0v{height}h{WHOLE}V0zM0 {offset}h{width}v{WHOLE}H0z");
    }
    path
}

/// Low waves along the bottom, two to a cell. The last row itself is safe, so they keep out of it as far as they can.
pub fn waves(size: Size) -> String {
    let bottom = u32::from(size.height) * WHOLE;
    format!("M0 {}v-16{}v16z", bottom + 10, "q25-22 50 0".repeat(2 * usize::from(size.width)))
}

/// The centre line of the walls. A wide stroke with round caps and joins makes them one rounded shape.
pub fn hedges(cells: &CellSet) -> String {
    let wall_beside = |cell, offset| member_beside(cells, cell, offset);
    let mut path = String::new();
    let mut line = |from: Point, to: Point| _ = write!(path, "M{from}L{to}");
    for cell in cells.iter() {
        let centre = Point::centre(cell);
        let [left, right, up, down] = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|way| wall_beside(cell, way));
        for (before, after, way) in [(left, right, (1, 0)), (up, down, (0, 1))] {
            if before.is_none()
                && let Some(end) = successors(after, |&cell| wall_beside(cell, way)).last()
            {
                line(centre, Point::centre(end));
            }
        }
        if [left, right, up, down] == [None; 4] {
            // A line of no length takes no pattern.
            line(centre, centre.moved(Direction::Right, 1));
        }
        // A stroke narrower than a cell would leave a hole in the middle of four walls.
        if right.is_some() && down.is_some() && wall_beside(cell, (1, 1)).is_some() {
            let between = centre.moved(Direction::Down, WHOLE as i32 / 2);
            line(between, between.moved(Direction::Right, WHOLE as i32));
        }
    }
    path
}

/// The cells that touch no other.
pub fn lone_cells(cells: &CellSet) -> CellSet {
    let is_lone = |cell| Direction::ALL.iter().all(|way| member_beside(cells, cell, way.offset()).is_none());
    CellSet::matching(cells.size(), |cell| cells.contains(cell) && is_lone(cell))
}

fn member_beside(cells: &CellSet, cell: Cell, (dx, dy): (i8, i8)) -> Option<Cell> {
    let beside = Cell::new(cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?);
    (cells.size().contains(beside) && cells.contains(beside)).then_some(beside)
}
