//! Cells as SVG attributes.

use std::{
    fmt::Write,
    sync::atomic::{AtomicU32, Ordering},
};

use super::point::{Point, SIDE};
use crate::grid::{Cell, Direction, Size};

/// Clockwise from facing right, which is how sprites are drawn.
pub fn degrees(direction: Direction) -> i32 {
    (direction as i32 - Direction::Right as i32) * 90
}

pub fn place(cell: Cell) -> String {
    Point::centre(cell).translation()
}

pub fn view_box(size: Size) -> String {
    format!("0 0 {} {}", i32::from(size.width) * SIDE, i32::from(size.height) * SIDE)
}

/// For CSS's `aspect-ratio`.
pub fn ratio(size: Size) -> String {
    format!("{} / {}", size.width, size.height)
}

/// For patterns and masks, whose ids are shared by every board on the page.
pub fn unique_id() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    format!("paint-{}", COUNT.fetch_add(1, Ordering::Relaxed))
}

/// An outline of cells given in reading order, with one rectangle for each run of them.
pub fn blocks(cells: impl IntoIterator<Item = Cell>) -> String {
    let mut path = String::new();
    let mut cells = cells.into_iter().peekable();
    while let Some(first) = cells.next() {
        let mut length = 1;
        while cells.next_if_eq(&Cell::new(first.x + length, first.y)).is_some() {
            length += 1;
        }
        let (x, y, width) = (i32::from(first.x) * SIDE, i32::from(first.y) * SIDE, i32::from(length) * SIDE);
        let _ = write!(path, "M{x} {y}h{width}v{SIDE}h-{width}z");
    }
    path
}

/// `3,4 9,1`. Written digit by digit, as there may be ten thousand in each tick.
pub fn list(cells: impl IntoIterator<Item = Cell>) -> String {
    let mut text = String::new();
    for Cell { x, y } in cells {
        for (number, separator) in [(x, ','), (y, ' ')] {
            if number >= 10 {
                text.push(char::from(b'0' + number / 10));
            }
            text.push(char::from(b'0' + number % 10));
            text.push(separator);
        }
    }
    text.pop();
    text
}

/// A path that a round stroke draws as a dot on each point.
pub fn dots(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| format!("M{point}h1")).collect()
}
