use std::collections::VecDeque;

use super::Cause;
use crate::{
    grid::{Cell, Direction, Size},
    rules::Segment,
};

/// A body cell and its way to each neighbour, so that `flip` need not reverse the body.
#[derive(Clone, Copy, Debug)]
struct Link {
    cell: Cell,
    /// Towards the front of the queue, then towards its back.
    towards: [Direction; 2],
}

/// A queue with room for any length, which it keeps when cloned: growing never allocates.
#[derive(Debug)]
struct Links(VecDeque<Link>);

impl Clone for Links {
    fn clone(&self) -> Self {
        let mut links = VecDeque::with_capacity(self.0.capacity());
        links.extend(&self.0);
        Self(links)
    }
}

/// One snake of a [`Game`](super::Game).
#[derive(Clone, Debug)]
pub struct Snake {
    links: Links,
    size: Size,
    /// How many of its segments lie on each cell: more than one only with `body: pass`.
    cover: Vec<u16>,
    flips: u32,
    /// The rows that it has ever fallen.
    fallen: u32,
    moves: u32,
    /// The segment that the tail left in the last step.
    pub(super) shed: Option<Segment>,
    pub(super) heading: Direction,
    /// Cells still to grow.
    pub(super) owed: u32,
    pub(super) eaten: u32,
    /// Its [`moves`](Self::moves) when it last ate, or 0.
    pub(super) last_meal: u32,
    pub(super) score: u32,
    pub(super) keys: u32,
    pub(super) crash: Option<Cause>,
    /// It crashed, and play went on without it.
    pub(super) is_cleared: bool,
    /// After a crash in a brawl, the steps until it may move again.
    pub(super) daze: Option<u8>,
}

impl Snake {
    pub(super) fn new(segments: &[Segment], size: Size) -> Self {
        let mut snake = Self {
            links: Links(VecDeque::with_capacity(size.area() + 1)),
            size,
            cover: vec![0; size.area()],
            flips: 0,
            fallen: 0,
            moves: 0,
            shed: None,
            heading: Direction::Right,
            owed: 0,
            eaten: 0,
            last_meal: 0,
            score: 0,
            keys: 0,
            crash: None,
            is_cleared: false,
            daze: None,
        };
        segments.iter().rev().for_each(|segment| snake.push_head(segment.cell, segment.entered));
        snake
    }

    /// The head's cell. A snake that crashed is where it was before the crash.
    pub fn head(&self) -> Cell {
        self.link(0).cell
    }

    /// The way it faces. A snake that crashed faces what it hit.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// How many cells long it is.
    pub fn length(&self) -> usize {
        self.links.0.len()
    }

    /// Its cells, head first.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + '_ {
        (0..self.length()).map(|index| self.link(index).cell)
    }

    /// Its points, from foods and bonuses.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How many keys it carries.
    pub fn keys(&self) -> u32 {
        self.keys
    }

    /// Whether it is still in the game. In a brawl it always is.
    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    /// What it crashed into, if it has.
    pub fn crash(&self) -> Option<Cause> {
        self.crash
    }

    /// Whether it has crashed in a brawl, and not moved since.
    pub(crate) fn is_dazed(&self) -> bool {
        self.daze.is_some()
    }

    /// Whether it moved in the last step, or is about to make its first.
    pub(crate) fn is_moving(&self) -> bool {
        self.is_alive() && !self.is_dazed()
    }

    /// How many steps it must still lie dazed.
    pub(crate) fn dazed_steps(&self) -> u8 {
        self.daze.unwrap_or(0)
    }

    pub(crate) fn tail(&self) -> Cell {
        self.link(self.length() - 1).cell
    }

    /// The segment `index` cells behind the head.
    pub(crate) fn segment(&self, index: usize) -> Segment {
        let link = self.link(index);
        Segment { cell: link.cell, entered: link.towards[1 - self.head_end()].opposite() }
    }

    pub(crate) fn shed(&self) -> Option<Segment> {
        self.shed
    }

    pub(crate) fn eaten(&self) -> u32 {
        self.eaten
    }

    pub(crate) fn last_meal(&self) -> u32 {
        self.last_meal
    }

    pub(crate) fn owed(&self) -> u32 {
        self.owed
    }

    /// How many cells the head has ever entered. A segment keeps its number until a flip.
    pub(crate) fn moves(&self) -> u32 {
        self.moves
    }

    /// Rises whenever its segments change their numbers or their cells: with a flip, or a fall.
    pub(crate) fn upheavals(&self) -> u32 {
        self.flips + self.fallen
    }

    pub(crate) fn segments_on(&self, cell: Cell) -> u16 {
        self.cover[self.size.index(cell)]
    }

    /// The way it would face with head and tail swapped.
    pub(super) fn flipped_heading(&self) -> Direction {
        self.link(self.length() - 1).towards[self.head_end()].opposite()
    }

    pub(super) fn flip(&mut self) {
        self.heading = self.flipped_heading();
        self.flips += 1;
        self.shed = None;
    }

    pub(super) fn push_head(&mut self, cell: Cell, heading: Direction) {
        let end = self.head_end();
        let links = &mut self.links.0;
        if let Some(neck) = if end == 0 { links.front_mut() } else { links.back_mut() } {
            neck.towards[end] = heading;
        }
        match end {
            0 => links.push_front(Link { cell, towards: [heading, heading.opposite()] }),
            _ => links.push_back(Link { cell, towards: [heading.opposite(), heading] }),
        }
        self.cover[self.size.index(cell)] += 1;
        self.heading = heading;
        self.moves += 1;
        self.daze = None;
    }

    pub(super) fn pop_tail(&mut self) -> Segment {
        let tail = self.segment(self.length() - 1);
        match self.head_end() {
            0 => self.links.0.pop_back(),
            _ => self.links.0.pop_front(),
        };
        self.cover[self.size.index(tail.cell)] -= 1;
        tail
    }

    /// Moves it a row down, in the shape that it has.
    pub(super) fn lower(&mut self) {
        for link in &mut self.links.0 {
            self.cover[self.size.index(link.cell)] -= 1;
            link.cell = link.cell.below(1);
            self.cover[self.size.index(link.cell)] += 1;
        }
        self.shed = self.shed.map(|shed| Segment { cell: shed.cell.below(1), ..shed });
        self.fallen += 1;
    }

    /// 0 while the head is at the front of the queue, 1 while it is at the back.
    fn head_end(&self) -> usize {
        (self.flips % 2) as usize
    }

    fn link(&self, index: usize) -> Link {
        self.links.0[if self.head_end() == 0 { index } else { self.length() - 1 - index }]
    }
}
