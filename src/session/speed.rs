/// How fast a replay or the autopilot runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed {
    /// Twice the multiple of the game's own pace.
    halves: u32,
}

/// A frame at 60 Hz. Past this a clock makes more steps per tick, not more ticks.
const SHORTEST_PERIOD_MS: u32 = 16;

impl Speed {
    pub const NORMAL: Self = Self { halves: 2 };
    pub const FASTEST: Self = Self { halves: 8192 };
    pub const ALL: [Self; 8] = [
        Self { halves: 1 },
        Self::NORMAL,
        Self { halves: 4 },
        Self { halves: 8 },
        Self { halves: 32 },
        Self { halves: 128 },
        Self { halves: 1024 },
        Self::FASTEST,
    ];

    /// The multiple, or `None` for a half.
    pub fn times(self) -> Option<u32> {
        (self.halves > 1).then_some(self.halves / 2)
    }

    /// The speed that is so many places further on in [`ALL`](Self::ALL), or the last one there is.
    pub fn shifted(self, places: isize) -> Self {
        let place = Self::ALL.iter().position(|&speed| speed == self).unwrap_or(0);
        Self::ALL[place.saturating_add_signed(places).min(Self::ALL.len() - 1)]
    }

    pub fn is_at_most(self, times: u32) -> bool {
        self.halves <= times * 2
    }

    pub fn period_ms(self, tick_ms: u32) -> u32 {
        (tick_ms * 2 / self.halves).max(SHORTEST_PERIOD_MS)
    }

    pub fn steps_per_period(self, tick_ms: u32) -> u32 {
        ((self.period_ms(tick_ms) * self.halves + tick_ms) / (tick_ms * 2)).max(1)
    }
}
