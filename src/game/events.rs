use super::Cause;
use crate::rules::MAX_SNAKES;

/// What happened in one step. Each array is indexed by snake.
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
    /// With `bump: on`, what player one would have hit. Nothing has moved, and no step has been made.
    pub bumped: Option<Cause>,
    /// With `gravity: on`, how many cells the snake fell.
    pub fell: u8,
    pub(crate) box_fell: bool,
    /// Whether a box went over the drop.
    pub(crate) box_lost: bool,
    pub(crate) took_key: [bool; MAX_SNAKES],
    /// Whether it spent a key on a lock.
    pub(crate) unlocked: [bool; MAX_SNAKES],
    /// Whether it pushed a box.
    pub(crate) pushed: [bool; MAX_SNAKES],
    /// Whether the box that it pushed opened on a plate, and let out its food.
    pub(crate) unboxed: [bool; MAX_SNAKES],
    /// Whether its tail left a hole.
    pub(crate) broke_ice: [bool; MAX_SNAKES],
    /// Whether the last plate went down.
    pub(crate) gates_opened: bool,
    /// Whether a plate came up again. A gate with a snake in it shuts later.
    pub(crate) gates_shut: bool,
    pub(crate) exit_opened: bool,
    /// Whether a food's box was stuck, and went elsewhere.
    pub(crate) box_moved: bool,
    /// Whether a shy food dashed aside.
    pub(crate) startled: bool,
}
