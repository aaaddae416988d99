use crate::rules::MAX_SNAKES;

/// What happened in one step. Each field is indexed by snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// How many foods it ate.
    pub ate: [u32; MAX_SNAKES],
    /// The points that it got from a bonus.
    pub bonus: [u32; MAX_SNAKES],
    /// Whether it took poison.
    pub poisoned: [bool; MAX_SNAKES],
    /// Whether its head and tail swapped.
    pub flipped: [bool; MAX_SNAKES],
    /// Whether it crashed.
    pub crashed: [bool; MAX_SNAKES],
}
