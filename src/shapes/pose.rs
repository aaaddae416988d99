//! The shapes of a snake's two ends, part-way through a step. They cost the same at any length.

use super::{
    ends::Ends,
    middle::{LONGEST_TAPER, PIECE_CELLS},
    paths::degrees,
    point::{Point, WHOLE},
    trail::Trail,
};
use crate::{
    grid::{Direction, Size, Swerve},
    rules::Segment,
};
use std::fmt::Write;

/// Half the stroke width that `snake.css` gives the body.
const GIRTH: u32 = 35;
const TIP_GIRTH: u32 = 18;
/// The markings stop this far short of the tip.
const BARE_TIP: u32 = 35;
/// A spot lies clear of the middle of a cell, so that none falls on a corner.
const MARKINGS_OFFSET: i32 = 25;
/// Moving a longer snake's markings would have all of it painted again in every frame.
const LONGEST_WITH_RIDING_MARKINGS: usize = 100;
/// A swallowed food shows for this far down the body.
const BULGE_REACH: u32 = 700;
const BULGE_GIRTH: u32 = 47;
const LETTER_WIDTH: i32 = 34;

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

impl Outline {
    /// An upright head, such as a photo, doesn't turn with the snake.
    pub fn head_transform(&self, is_upright: bool) -> String {
        format!("{} rotate({})", self.head_position, if is_upright { 0 } else { self.head_angle })
    }
}

/// A snake, and the places on its [`Trail`] where it begins and ends.
pub struct Pose<'a> {
    snake: &'a Ends,
    head: u32,
    tip: u32,
}

impl<'a> Pose<'a> {
    pub fn new(snake: &'a Ends, glide: u32) -> Self {
        let lag = if snake.is_moving { WHOLE - glide } else { 0 };
        let tail_lag = if snake.shed.is_some() { lag } else { 0 };
        Self { snake, head: lag, tip: (snake.length as u32 - 1) * WHOLE + tail_lag }
    }

    pub fn outline(&self, is_square: bool) -> Outline {
        let [front, back] = self.ends(if is_square { self.tip } else { self.tip - BARE_TIP });
        // Round markings start on a cell, as those of the pieces do, so that one offset moves them all.
        let front = if is_square { front } else { (WHOLE.min(front.1), front.1) };
        let markings = [front, back].map(|span| self.line(span));
        let rides = !is_square && self.snake.length <= LONGEST_WITH_RIDING_MARKINGS;
        Outline {
            body: if is_square { markings.clone() } else { self.shape(self.snake.last_meal) },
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

    /// The middle of a name of so many `letters`, above or below the head by its `place` among several.
    pub fn label(&self, place: usize, letters: usize, size: Size) -> Point {
        let away = [-80, 80, -135, 135][place % 4];
        self.trail()
            .point(self.head)
            .moved(Direction::Down, away)
            .clear_of_rim(size, (letters as i32 * LETTER_WIDTH / 2, 30))
    }

    fn trail(&self) -> Trail<impl Fn(usize) -> Segment> {
        Trail(|behind| self.snake.segment(behind))
    }

    fn place_of(&self, cell_number: u32) -> u32 {
        (self.snake.moves.saturating_sub(cell_number) * WHOLE).min(self.tip)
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
        let pieces = &self.snake.pieces;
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
        let last = usize::from(!self.snake.pieces.is_empty());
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
        degrees(self.snake.heading)
            + match before.swerve_to(self.snake.heading) {
                Swerve::Straight => 0,
                Swerve::Left => swing,
                Swerve::Right => -swing,
            }
    }
}
