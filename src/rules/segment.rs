use crate::grid::{Cell, Direction};

/// One cell of a snake, and the way the snake was moving when it entered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    pub cell: Cell,
    pub entered: Direction,
}
