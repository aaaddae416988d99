//! A one-way system over an open board, in which every cell has at most two exits.
//!
//! ```text
//!   ↓ ← ↓ ←      Rows run left and right by turns, and columns down and up. So the board is
//!   → ↑ → ↑      made of 2×2 blocks, and at each cell a snake either circles its block (drawn
//!   ↓ ← ↓ ←      here) or crosses into the next one.
//!   → ↑ → ↑
//! ```
//!
//! Between two blocks is a junction: two cells that share the same two exits. When a snake takes
//! one exit from one of them, the other cell is left the other exit. So a junction is either a
//! *gate*, where both cross, or a *fence* between two corner posts, where both circle.
//!
//! Settle every junction, and the lanes fall into loops. They are one loop through every cell, a
//! *tour*, exactly when the gates join the blocks into a tree; that is, when neither the gates nor
//! the fences form a ring. The board's rim counts as one post.
//!
//! An odd last column or row is a detour on the outer side of the blocks along it. If both are odd
//! no tour exists, and the far corner is left over. It has the same way in and the same way out as
//! the cell diagonally inside it, so the two are *twins*: one node, and a snake uses either.

use crate::grid::{Cell, Direction, Size};

/// A cell's position in reading order. Twins share the inner one's.
pub(super) type Node = u16;

/// Blocks go by their top left cell, and posts by the cell to their top left. This is neither.
const RIM: Node = 1;

/// One of the four mirror images of the one-way system, so that one fits any straight snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scheme {
    pub size: Size,
    mirror: u8,
}

impl Scheme {
    /// The scheme that the most of `body`, counted from its head, keeps to; and if that is all.
    pub fn fitting(size: Size, body: &[Cell]) -> (Self, bool) {
        let mut best = (Self { size, mirror: 0 }, 0);
        for scheme in (0..4).map(|mirror| Self { size, mirror }) {
            let keeps_to = |pair: &&[Cell]| scheme.exits(pair[1]).contains(&scheme.node(pair[0]));
            let moves = body.windows(2).take_while(keeps_to).count();
            if moves > best.1 {
                best = (scheme, moves);
            }
        }
        (best.0, best.1 + 1 == body.len())
    }

    pub fn node(self, cell: Cell) -> Node {
        self.size.index(self.mirrored(self.inner_twin(self.mirrored(cell)))) as Node
    }

    pub fn cell(self, node: Node) -> Cell {
        self.size.cell(node.into())
    }

    /// The exit that circles the block, then the one that crosses. A lone exit is given twice.
    pub fn exits(self, cell: Cell) -> [Node; 2] {
        self.plain_exits(self.inner_twin(self.mirrored(cell))).map(|exit| self.node(self.mirrored(exit)))
    }

    fn plain_exits(self, cell: Cell) -> [Cell; 2] {
        use Direction::{Down, Left, Right, Up};
        let towards = |way: Direction| {
            let (dx, dy) = way.offset();
            Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy))
        };
        let (circling, crossing) = match (cell.x % 2, cell.y % 2) {
            (0, 0) => (Down, Left),
            (0, _) => (Right, Down),
            (_, 0) => (Left, Up),
            _ => (Up, Right),
        };
        let (circling, crossing) = (towards(circling), towards(crossing));
        let blocks = self.blocks();
        if cell.x == blocks.width && cell.y % 2 == 1 {
            [towards(Up); 2]
        } else if cell.y == blocks.height && cell.x.is_multiple_of(2) {
            [towards(Right); 2]
        } else if !self.size.contains(crossing) {
            [circling; 2]
        } else if blocks.contains(cell) && blocks.contains(crossing) {
            [circling, crossing]
        } else {
            [crossing; 2]
        }
    }

    /// The posts that circling from `cell` joins, then the blocks that crossing joins.
    fn joins(self, cell: Cell) -> [[Node; 2]; 2] {
        let (cell, blocks) = (self.mirrored(cell), self.blocks());
        let [circling, crossing] = self.plain_exits(cell);
        let block = |at: Cell| self.size.index(Cell::new(at.x & !1, at.y & !1)) as Node;
        let post = |at: Cell| {
            if blocks.is_on_rim(at) {
                return RIM;
            }
            self.size.index(Cell::new((at.x - 1) | 1, (at.y - 1) | 1)) as Node
        };
        [[post(cell), post(circling)], [block(cell), block(crossing)]]
    }

    /// The part of the board that whole blocks cover.
    fn blocks(self) -> Size {
        Size { width: self.size.width & !1, height: self.size.height & !1 }
    }

    fn inner_twin(self, cell: Cell) -> Cell {
        let Size { width, height } = self.blocks();
        if cell == Cell::new(width, height) { Cell::new(width - 1, height - 1) } else { cell }
    }

    fn mirrored(self, cell: Cell) -> Cell {
        let x = if self.mirror & 1 == 0 { cell.x } else { self.size.width - 1 - cell.x };
        let y = if self.mirror & 2 == 0 { cell.y } else { self.size.height - 1 - cell.y };
        Cell::new(x, y)
    }
}

/// The ways in and out of one node. A lone way is given twice.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lane {
    pub exits: [Node; 2],
    pub entries: [Node; 2],
    /// The two posts or blocks that each exit joins, if there are two exits.
    pub joins: [[Node; 2]; 2],
}

impl Lane {
    pub fn forks(&self) -> bool {
        self.exits[0] != self.exits[1]
    }
}

/// A [`Scheme`] as a table.
#[derive(Clone, Debug)]
pub(super) struct Lanes {
    pub scheme: Scheme,
    lanes: Vec<Lane>,
}

impl Lanes {
    pub fn new(scheme: Scheme) -> Self {
        let mut lanes = vec![Lane::default(); scheme.size.area()];
        for (index, cell) in scheme.size.cells().enumerate() {
            let node = scheme.node(cell);
            if usize::from(node) != index {
                continue;
            }
            let exits = scheme.exits(cell);
            lanes[index].exits = exits;
            if lanes[index].forks() {
                lanes[index].joins = scheme.joins(cell);
            }
            // A junction's two cells lie on different rows, so each has a slot of its own.
            for exit in exits {
                let entries = &mut lanes[usize::from(exit)].entries;
                if exits[0] == exits[1] {
                    *entries = [node; 2];
                }
                entries[usize::from(cell.y % 2)] = node;
            }
        }
        Self { scheme, lanes }
    }

    pub fn at(&self, node: Node) -> &Lane {
        &self.lanes[usize::from(node)]
    }

    /// One more than the highest node.
    pub fn area(&self) -> usize {
        self.lanes.len()
    }

    /// How many nodes a tour has: the area, less the spare twin.
    pub fn tour_length(&self) -> usize {
        self.area() & !1
    }
}
