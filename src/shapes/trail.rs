//! The line through a snake's cells. A place on it is a distance behind the head's cell.

use std::fmt::Write;

use super::point::{Point, WHOLE};
use crate::{
    grid::{Direction, Swerve},
    rules::Segment,
};

/// Gives the segment that is so many cells behind the head.
#[derive(Clone, Copy)]
pub struct Trail<F: Fn(usize) -> Segment>(pub F);

/// A straight part of a trail, with its front end first.
struct Stretch {
    places: [u32; 2],
    points: [Point; 2],
    heading: Direction,
}

impl<F: Fn(usize) -> Segment> Trail<F> {
    pub fn point(&self, place: u32) -> Point {
        let along = place % WHOLE;
        let (starts, heading) = self.link(place / WHOLE);
        starts[usize::from(along > WHOLE / 2)].moved(heading, -(along as i32))
    }

    /// Adds the line between two places to an SVG path.
    pub fn trace(&self, path: &mut String, from: u32, to: u32) {
        let mut pen = None;
        for Stretch { points: [start, end], .. } in self.stretches(from, to) {
            if pen != Some(start) {
                let _ = write!(path, "M{start}");
            }
            let _ = write!(path, "L{end}");
            pen = Some(end);
        }
    }

    /// Adds the body between two places as a shape: for each stretch, a wedge with a round back.
    /// All go anticlockwise, so that they add up where they overlap.
    pub fn flesh_out(&self, path: &mut String, from: u32, to: u32, radius: impl Fn(u32) -> u32) {
        for Stretch { places, points, heading } in self.stretches(from, to) {
            let flank =
                |end: usize, side| points[end].moved(heading.swerved(side), radius(places[end]) as i32);
            let (right, left) = (Swerve::Right, Swerve::Left);
            let _ = write!(
                path,
                "M{}L{}L{}A1 1 0 0 0 {}z",
                flank(0, right),
                flank(0, left),
                flank(1, left),
                flank(1, right)
            );
        }
    }

    fn stretches(&self, from: u32, to: u32) -> Vec<Stretch> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for link in from / WHOLE..to.div_ceil(WHOLE) {
            let (starts, heading) = self.link(link);
            let places = [from.max(link * WHOLE), to.min((link + 1) * WHOLE)];
            let is_jump = starts[0] != starts[1];
            for start in if is_jump { &starts[..] } else { &starts[..1] } {
                let point = |place: u32| start.moved(heading, -((place - link * WHOLE) as i32));
                let points = [point(places[0]), point(places[1])];
                match stretches.last_mut() {
                    Some(last) if last.heading == heading && last.points[1] == points[0] => {
                        (last.places[1], last.points[1]) = (places[1], points[1]);
                    }
                    _ => stretches.push(Stretch { places, points, heading }),
                }
            }
        }
        stretches
    }

    /// The front of the link behind a cell, as seen from that cell and from the one behind, and the
    /// way that the snake went. The two differ only where it went through an edge or a portal.
    fn link(&self, cell: u32) -> ([Point; 2], Direction) {
        let (ahead, behind) = (self.0(cell as usize), self.0(cell as usize + 1));
        let from_behind = Point::centre(behind.cell).moved(ahead.entered, WHOLE as i32);
        ([Point::centre(ahead.cell), from_behind], ahead.entered)
    }
}
