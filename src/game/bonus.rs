use crate::grid::Cell;

const MOST_POINTS: u32 = 5;

/// A prize on the board, which loses worth with each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bonus {
    pub cell: Cell,
    pub steps_left: u32,
    pub lifetime: u32,
}

impl Bonus {
    pub fn worth(self) -> u32 {
        (MOST_POINTS * self.steps_left).div_ceil(self.lifetime)
    }
}
