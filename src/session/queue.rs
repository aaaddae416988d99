use crate::grid::Direction;

/// Enough for a U-turn and the turn after it. More would only be a mashed keyboard.
const CAPACITY: usize = 3;

/// One player's turns that are waiting for a step.
#[derive(Clone, Debug, Default)]
pub(super) struct TurnQueue(Vec<Direction>);

impl TurnQueue {
    /// Queues `turn`, unless it repeats or reverses the heading that the snake will have by then.
    pub fn push(&mut self, turn: Direction, heading: Direction) {
        let last = self.final_heading(heading);
        if self.0.len() < CAPACITY && turn != last && turn != last.opposite() {
            self.0.push(turn);
        }
    }

    /// Makes `turn` the only one, even if it is straight on.
    pub fn replace(&mut self, turn: Direction) {
        self.0 = vec![turn];
    }

    pub fn pop(&mut self) -> Option<Direction> {
        (!self.0.is_empty()).then(|| self.0.remove(0))
    }

    pub fn next(&self) -> Option<Direction> {
        self.0.first().copied()
    }

    pub fn final_heading(&self, heading: Direction) -> Direction {
        self.0.last().copied().unwrap_or(heading)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
