//! A snake's shapes, part-way through a step. A frame costs the same at any length: the middle of
//! the body is pieces that never change, and only the two ends are traced again.

use std::{fmt::Write, ops::Range};

use super::{
    paths::degrees,
    point::{Point, WHOLE},
    trail::Trail,
};
use crate::{
    game::Snake,
    grid::{Direction, Swerve},
    rules::Segment,
};

const PIECE_CELLS: u32 = 16;
/// Half the stroke width that `snake.css` gives the body.
const GIRTH: u32 = 35;
const TIP_GIRTH: u32 = 18;
const LONGEST_TAPER: u32 = 240;
/// The markings stop this far short of the tip.
const BARE_TIP: u32 = 35;
/// A spot lies clear of the middle of a cell, so that none falls on a corner.
const MARKINGS_OFFSET: i32 = 25;
/// Moving a longer snake's markings would have all of it painted again in every frame.
const LONGEST_WITH_RIDING_MARKINGS: usize = 100;
/// A swallowed food shows for this far down the body.
const BULGE_REACH: u32 = 700;
const BULGE_GIRTH: u32 = 47;

/// The SVG attributes that change from frame to frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// The body before its pieces, and behind them: shapes to fill, or for a square snake lines to stroke. As one
    /// path, they would have all that lies between them painted again. A snake without pieces is all front.
    pub body: [String; 2],
    pub markings: [String; 2],
    /// Shifts the markings so that they ride with the body.
    pub markings_offset: i32,
    pub head_position: String,
    pub head_angle: i32,
}

/// Cells are numbered as the head enters them, and piece `n` is the `n`-th run of them. These are
/// the pieces that lie clear of the gliding head and the narrowing tail.
pub fn pieces(snake: &Snake) -> Range<u32> {
    let tail = snake.moves() + 1 - snake.length() as u32;
    let past_taper = tail + LONGEST_TAPER.div_ceil(WHOLE);
    let neck = snake.moves() - 1;
    past_taper.div_ceil(PIECE_CELLS)..neck / PIECE_CELLS
}

/// A snake, and the places on its [`Trail`] where it begins and ends.
pub struct Pose<'a> {
    snake: &'a Snake,
    head: u32,
    tip: u32,
}

impl<'a> Pose<'a> {
    pub fn new(snake: &'a Snake, glide: u32) -> Self {
        let lag = if snake.is_moving() { WHOLE - glide } else { 0 };
        let tail_lag = if snake.shed().is_some() { lag } else { 0 };
        Self { snake, head: lag, tip: (snake.length() as u32 - 1) * WHOLE + tail_lag }
    }

    pub fn outline(&self, is_square: bool) -> Outline {
        let [front, back] = self.ends(if is_square { self.tip } else { self.tip - BARE_TIP });
        // Round markings start on a cell, as those of the pieces do, so that one offset moves them all.
        let front = if is_square { front } else { (WHOLE.min(front.1), front.1) };
        let markings = [front, back].map(|span| self.line(span));
        let rides = !is_square && self.snake.length() <= LONGEST_WITH_RIDING_MARKINGS;
        Outline {
            body: if is_square { markings.clone() } else { self.shape(self.snake.last_meal()) },
            markings,
            markings_offset: MARKINGS_OFFSET - if rides { self.head as i32 } else { 0 },
            head_position: self.trail().point(self.head).translation(),
            head_angle: self.angle(),
        }
    }

    /// Where it carries its keys: just behind the head.
    pub fn neck(&self) -> Point {
        self.trail().point((self.head + WHOLE).min(self.tip))
    }

    pub fn piece(&self, piece: u32) -> String {
        self.line((self.place_of((piece + 1) * PIECE_CELLS), self.place_of(piece * PIECE_CELLS)))
    }

    fn trail(&self) -> Trail<impl Fn(usize) -> Segment> {
        let last = self.snake.length() - 1;
        let shed = self.snake.shed().unwrap_or(self.snake.segment(last));
        Trail(move |behind| if behind <= last { self.snake.segment(behind) } else { shed })
    }

    fn place_of(&self, cell_number: u32) -> u32 {
        (self.snake.moves().saturating_sub(cell_number) * WHOLE).min(self.tip)
    }

    fn taper_start(&self) -> u32 {
        self.tip - LONGEST_TAPER.min((self.tip - self.head) * 2 / 3)
    }

    fn line(&self, (from, to): (u32, u32)) -> String {
        let mut path = String::new();
        self.trail().trace(&mut path, from, to);
        path
    }

    /// The spans, down to `end`, that are in no piece.
    fn ends(&self, end: u32) -> [(u32, u32); 2] {
        let pieces = pieces(self.snake);
        if pieces.is_empty() {
            return [(self.head, end), (0, 0)];
        }
        [
            (self.head, self.place_of(pieces.end * PIECE_CELLS)),
            (self.place_of(pieces.start * PIECE_CELLS), end),
        ]
    }

    /// The two ends, with the tail narrowing and the bulge of the last meal.
    fn shape(&self, meal: u32) -> [String; 2] {
        let mut paths = [String::new(), String::new()];
        let (start, bulge) = (self.taper_start(), self.place_of(meal));
        let girth = |place: u32| {
            let (into_taper, taper) = (place.saturating_sub(start), (self.tip - start).max(1));
            GIRTH - (GIRTH - TIP_GIRTH) * into_taper / taper
        };
        let [front, back] = self.ends(start);
        let trail = self.trail();
        let last = usize::from(!pieces(self.snake).is_empty());
        for (end, (from, to)) in [(0, front), (last, back), (last, (start, self.tip))] {
            trail.flesh_out(&mut paths[end], from, to, girth);
        }
        let depth = bulge.saturating_sub(self.head);
        if meal > 0 && (1..BULGE_REACH).contains(&depth) && bulge < start {
            let radius = (BULGE_GIRTH - (BULGE_GIRTH - GIRTH) * depth / BULGE_REACH) as i32;
            let left = trail.point(bulge).moved(Direction::Left, radius);
            let _ = write!(paths[0], "M{left}a1 1 0 0 0 {0} 0a1 1 0 0 0-{0} 0", radius * 2);
        }
        paths
    }

    /// The head swings round during the first half of a step.
    fn angle(&self) -> i32 {
        let before: Direction = self.snake.segment(1).entered;
        let swing = self.head.saturating_sub(WHOLE / 2) as i32 * 90 / (WHOLE / 2) as i32;
        degrees(self.snake.heading())
            + match before.swerve_to(self.snake.heading()) {
                Swerve::Straight => 0,
                Swerve::Left => swing,
                Swerve::Right => -swing,
            }
    }
}
