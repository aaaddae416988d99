//! The two ends of a snake: the only parts that move, and so the only ones that are traced in every frame.

use super::middle::pieces;
use crate::{
    game::Snake,
    grid::{Cell, Direction},
    rules::Segment,
};
use std::ops::Range;

/// Enough for the longest end, and for a whole snake that is too short to have a [`Middle`](super::Middle).
const MOST_CELLS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    /// From the head backwards.
    front: Vec<Segment>,
    /// From the tail forwards.
    back: Vec<Segment>,
    /// The pieces that lie between the two.
    pub(super) pieces: Range<u32>,
    pub(super) length: usize,
    pub(super) heading: Direction,
    pub(super) moves: u32,
    pub(super) last_meal: u32,
    /// The segment that the tail left in the last step.
    pub(super) shed: Option<Segment>,
    pub is_moving: bool,
}

impl Ends {
    pub fn of(snake: &Snake) -> Self {
        let (length, behind) = (snake.length(), 0..snake.length());
        Self {
            front: behind.clone().take(MOST_CELLS).map(|index| snake.segment(index)).collect(),
            back: behind.skip(MOST_CELLS).rev().take(MOST_CELLS).map(|index| snake.segment(index)).collect(),
            pieces: pieces(snake),
            length,
            heading: snake.heading(),
            moves: snake.moves(),
            last_meal: snake.last_meal(),
            shed: snake.shed(),
            is_moving: snake.is_moving(),
        }
    }

    pub fn head(&self) -> Cell {
        self.front[0].cell
    }

    /// The segment so many cells behind the head. Past the tail, it is the one that the tail has left.
    pub(super) fn segment(&self, behind: usize) -> Segment {
        match (self.front.get(behind), (self.length - 1).checked_sub(behind)) {
            (Some(&segment), _) => segment,
            (None, Some(before_tail)) => self.back[before_tail],
            (None, None) => self.shed.unwrap_or_else(|| self.segment(self.length - 1)),
        }
    }
}
