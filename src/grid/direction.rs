use strum::Display;

/// A way to face on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from [`Up`](Self::Up).
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that points back.
    pub const fn opposite(self) -> Self {
        self.rotated(2)
    }

    pub(crate) const fn swerved(self, swerve: Swerve) -> Self {
        match swerve {
            Swerve::Straight => self,
            Swerve::Left => self.rotated(3),
            Swerve::Right => self.rotated(1),
        }
    }

    /// The swerve from this heading to `to`. A reversal is ignored, so it goes straight.
    pub(crate) fn swerve_to(self, to: Self) -> Swerve {
        let leads_there = |&swerve: &Swerve| self.swerved(swerve) == to;
        Swerve::ALL.into_iter().find(leads_there).unwrap_or(Swerve::Straight)
    }

    /// The three ways that a snake with this heading can go, straight on first.
    pub(crate) fn onward(self) -> [Self; 3] {
        Swerve::ALL.map(|swerve| self.swerved(swerve))
    }

    pub(crate) const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    const fn rotated(self, quarter_turns: usize) -> Self {
        Self::ALL[(self as usize + quarter_turns) % 4]
    }
}

/// A turn as the snake sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Swerve {
    Straight,
    Left,
    Right,
}

impl Swerve {
    pub const ALL: [Self; 3] = [Self::Straight, Self::Left, Self::Right];
}
