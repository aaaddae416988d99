//! The bookkeeping of a breadth-first search, on the stack: a step may not allocate.

use crate::grid::{Cell, Direction, Size};

pub struct Frontier {
    size: Size,
    /// For each cell, a bit for each way that it has been entered.
    seen: [u8; Size::MAX_AREA],
    queue: [(Cell, Direction); Size::MAX_AREA],
    queued: usize,
    done: usize,
}

impl Frontier {
    pub fn new(size: Size) -> Self {
        let queue = [(Cell::new(0, 0), Direction::Up); Size::MAX_AREA];
        Self { size, seen: [0; Size::MAX_AREA], queue, queued: 0, done: 0 }
    }

    /// Queues `cell`, unless it has been entered this way before. There is room for as many as a board has cells.
    pub fn add(&mut self, cell: Cell, way: Direction) {
        let (seen, bit) = (&mut self.seen[self.size.index(cell)], 1 << way as u8);
        if *seen & bit == 0
            && let Some(slot) = self.queue.get_mut(self.queued)
        {
            (*seen, *slot) = (*seen | bit, (cell, way));
            self.queued += 1;
        }
    }

    pub fn take(&mut self) -> Option<(Cell, Direction)> {
        let next = *self.queue[..self.queued].get(self.done)?;
        self.done += 1;
        Some(next)
    }

    pub fn has_seen(&self, cell: Cell) -> bool {
        self.seen[self.size.index(cell)] != 0
    }

    pub fn is_exhausted(&self) -> bool {
        self.done == self.queued
    }
}
