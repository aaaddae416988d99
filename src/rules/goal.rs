/// What wins a game, besides a full board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Fill,
    Foods(u32),
    Seconds(u32),
    /// Eat the map's foods, and then enter an exit.
    Exit,
}

impl Goal {
    /// Whether the quicker of two wins is the better.
    pub fn ranks_by_time(self) -> bool {
        matches!(self, Self::Foods(_) | Self::Exit)
    }
}
