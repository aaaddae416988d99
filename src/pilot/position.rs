//! A snake on the lanes, and the test that keeps it safe.
//!
//! # Why the pilot never loses
//!
//! Call a position *whole* when the body keeps to the lanes and the head can reach every free node
//! along them.
//!
//! 1. A whole position lies on a tour. Settle the junctions that the body doesn't touch in any way:
//!    that gives the snake's loop, and perhaps others of free nodes alone. While there is another,
//!    the head's way to it leaves the snake's loop at some junction of free nodes, and switching
//!    that junction merges two loops.
//! 2. Following that tour meets every free node before the tail. So it reaches the food wherever
//!    that is, even if the tail never moves, and every position on the way is whole.
//! 3. The pilot takes another route only if each of its nodes is free in time and the position
//!    after the meal is whole. Nothing is left to chance on the way, as no food appears until
//!    this one is eaten. Where rules can hold the tail back unforeseen, routes don't count on it.
//!
//! A straight snake is whole, so the position is whole after every meal, up to the last. On an
//! odd-by-odd board that leaves the spare twin, and the snake chases its tail round to it.

use super::lanes::{Lanes, Node};

/// Marks a node that a search has been to.
const SEEN: u16 = u16::MAX;

/// Where a snake lies, now or at the end of a route.
#[derive(Clone)]
pub(super) struct Position {
    /// For each node, which of the snake's segments was last on it. The tail that it had at the
    /// start of the route is 1, so a node is free once the tail has moved this many times.
    stamps: Vec<u16>,
    pub head: Node,
    /// How many times the tail has moved.
    pub shed: u16,
}

impl Position {
    /// `body` runs from tail to head.
    pub fn new(lanes: &Lanes, body: &[Node]) -> Self {
        let mut position = Self { stamps: vec![0; lanes.area()], head: 0, shed: 0 };
        for &node in body {
            position.advance(node);
        }
        position
    }

    /// Moves the head, and leaves the tail where it is.
    pub fn advance(&mut self, node: Node) {
        self.stamps[usize::from(node)] = self.stamp(self.head) + 1;
        self.head = node;
    }

    pub fn stamp(&self, node: Node) -> u16 {
        self.stamps[usize::from(node)]
    }

    /// A cell that the tail is only now leaving isn't free, so routes are safe with `tail: solid`.
    pub fn is_free(&self, node: Node) -> bool {
        self.stamp(node) <= self.shed
    }

    pub fn free_nodes(&self, lanes: &Lanes) -> usize {
        lanes.tour_length().saturating_sub((self.stamp(self.head) - self.shed).into())
    }

    pub fn is_whole(&self, lanes: &Lanes) -> bool {
        self.spread(lanes, 0, usize::MAX).is_some()
    }

    /// The steps to each free node, summed, if that is at most `limit`: what the next food may cost.
    pub fn total_distance(&self, lanes: &Lanes, limit: usize) -> Option<usize> {
        self.spread(lanes, 1, limit)
    }

    /// How much longer each cell stays covered than the cells beside it, summed.
    ///
    /// A body that lies beside its own recent track comes free in one piece. One that strikes out
    /// across the board is a wall for as long as it is there.
    pub fn roughness(&self, lanes: &Lanes) -> usize {
        let gaps = |first: &[u16], second: &[u16]| -> usize {
            let gap = |(&a, &b): (&u16, &u16)| u32::from(a.max(self.shed).abs_diff(b.max(self.shed)));
            first.iter().zip(second).map(gap).sum::<u32>() as usize
        };
        let (stamps, width) = (&self.stamps[..], usize::from(lanes.scheme.size.width));
        // The end of one row isn't beside the start of the next.
        let seam = |start: usize| gaps(&stamps[start - 1..start], &stamps[start..]);
        let seams: usize = (1..stamps.len() / width).map(|row| seam(row * width)).sum();
        gaps(stamps, &stamps[width..]) + gaps(stamps, &stamps[1..]) - seams
    }

    /// Searches breadth first from the head, while the tail moves `tail_speed` nodes a step.
    /// `None` if some free node is out of reach, or the distances add up to more than `limit`.
    fn spread(&self, lanes: &Lanes, tail_speed: u16, limit: usize) -> Option<usize> {
        let mut stamps = self.stamps.clone();
        stamps[usize::from(self.head)] = SEEN;
        let mut queue = vec![self.head; stamps.len() + 1];
        let (mut done, mut queued) = (0, 1);
        let (mut unreached, mut total, mut shed) = (self.free_nodes(lanes), 0, self.shed);
        while unreached > 0 {
            total += unreached;
            if done == queued || total > limit {
                return None;
            }
            let frontier = done..queued;
            done = queued;
            for index in frontier {
                for exit in lanes.at(queue[index]).exits {
                    // The pilot's hottest loop. Its tests are unpredictable, so it has no branches.
                    let stamp = &mut stamps[usize::from(exit)];
                    let enters = *stamp <= shed;
                    unreached = unreached.saturating_sub((*stamp <= self.shed).into());
                    *stamp |= SEEN * u16::from(enters);
                    queue[queued] = exit;
                    queued += usize::from(enters);
                }
            }
            shed += tail_speed;
        }
        Some(total)
    }
}
