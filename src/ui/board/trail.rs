//! The line through a snake's cells. A place on it is a distance behind the head's cell.

use std::fmt::Write;

use super::paths::{Point, WHOLE};
use crate::rules::Segment;

/// Close enough together that a row of discs has a smooth outline.
const DISC_SPACING: usize = 12;

/// Gives the segment that is so many cells behind the head.
#[derive(Clone, Copy)]
pub struct Trail<'a>(pub &'a dyn Fn(usize) -> Segment);

impl Trail<'_> {
    /// Where the place is, as seen from the cell ahead of it and from the cell behind it. The two
    /// differ only where the snake goes through an edge or a portal.
    fn views(self, link: u32, along: u32) -> [Point; 2] {
        let (ahead, behind) = (self.0(link as usize), self.0(link as usize + 1));
        let along = along as i32;
        [
            Point::centre(ahead.cell).moved(ahead.entered, -along),
            Point::centre(behind.cell).moved(ahead.entered, WHOLE as i32 - along),
        ]
    }

    pub fn point(self, place: u32) -> Point {
        let along = place % WHOLE;
        self.views(place / WHOLE, along)[usize::from(along > WHOLE / 2)]
    }

    /// Adds the line between two places to an SVG path.
    pub fn trace(self, path: &mut String, from: u32, to: u32) {
        let mut pen = None;
        for link in from / WHOLE..to.div_ceil(WHOLE) {
            let starts = self.views(link, from.saturating_sub(link * WHOLE));
            let ends = self.views(link, (to - link * WHOLE).min(WHOLE));
            for side in 0..=usize::from(starts[0] != starts[1]) {
                let (start, end) = (starts[side], ends[side]);
                if pen != Some(start) {
                    let _ = write!(path, "M{} {}", start.0, start.1);
                }
                let _ = write!(path, "L{} {}", end.0, end.1);
                pen = Some(end);
            }
        }
    }

    /// Adds discs between two places to an SVG path, for a part whose thickness varies.
    pub fn discs(self, path: &mut String, from: u32, to: u32, radius: &dyn Fn(u32) -> u32) {
        for place in (0..=to - from).step_by(DISC_SPACING).map(|back| to - back) {
            let (Point(x, y), radius) = (self.point(place), radius(place) as i32);
            let _ = write!(path, "M{} {y}a1 1 0 0 0 {1} 0a1 1 0 0 0-{1} 0", x - radius, radius * 2);
        }
    }
}
