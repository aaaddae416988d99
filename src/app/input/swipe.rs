use crate::grid::Direction;

/// CSS pixels that a finger travels to make a turn.
const FIRST_TURN: i32 = 14;
/// A later turn in the same drag takes more, so that the curl at the end of a flick is none.
const LATER_TURN: i32 = 24;

/// One finger's drag, which turns as it goes and can turn more than once.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swipe {
    from: (i32, i32),
    last: Option<Direction>,
}

impl Swipe {
    pub fn new(from: (i32, i32)) -> Self {
        Self { from, last: None }
    }

    pub fn is_tap(&self) -> bool {
        self.last.is_none()
    }

    pub fn move_to(&mut self, to: (i32, i32)) -> Option<Direction> {
        let (dx, dy) = (to.0 - self.from.0, to.1 - self.from.1);
        let (far, near) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        let direction = match (dx.abs() > dy.abs(), dx > 0, dy > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        if self.last == Some(direction) {
            if far >= FIRST_TURN {
                self.from = to;
            }
            return None;
        }
        // A drag along a diagonal would otherwise turn back and forth with every wobble.
        let is_turn =
            if self.is_tap() { far >= FIRST_TURN } else { far >= LATER_TURN && far * 2 >= near * 3 };
        is_turn.then(|| {
            *self = Self { from: to, last: Some(direction) };
            direction
        })
    }
}
