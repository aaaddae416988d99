use crate::grid::Direction;

/// CSS pixels that a finger travels to make a turn.
const FIRST_TURN: i32 = 14;
/// A later turn in the same drag takes more, so that the curl at the end of a flick is none.
const LATER_TURN: i32 = 24;

/// The fingers that are on the screen.
#[derive(Default)]
pub(crate) struct Fingers {
    down: Vec<Finger>,
    /// Whether the last press was not meant for the button under it, and so must not click that.
    pub swallows_click: bool,
    /// The button that is being held, and since when.
    pub held: Option<(Hold, u64)>,
    /// Where and when the last press landed, if no dialog was open then.
    pub press_on_screen: Option<((i32, i32), u64)>,
}

/// A button that a finger or the mouse has come down on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    Pad(Direction),
    Undo,
    Redo,
}

struct Finger {
    id: i32,
    /// Two players each have a half of the screen, and a finger keeps the seat of the half that it landed in.
    seat: usize,
    is_on_control: bool,
    swipe: Swipe,
}

impl Fingers {
    pub fn put_down(&mut self, id: i32, at: (i32, i32), seat: usize, is_on_control: bool) {
        self.down.push(Finger { id, seat, is_on_control, swipe: Swipe::new(at) });
    }

    pub fn is_any_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// The seat and its turn, if the finger has gone far enough to make one.
    pub fn drag(&mut self, id: i32, to: (i32, i32)) -> Option<(usize, Direction)> {
        let finger = self.down.iter_mut().find(|finger| finger.id == id)?;
        Some((finger.seat, finger.swipe.move_to(to)?))
    }

    /// Says whether that was a tap, clear of any control.
    pub fn lift(&mut self, id: i32) -> bool {
        let lifted = self.down.extract_if(.., |finger| finger.id == id).next();
        lifted.is_some_and(|finger| finger.swipe.is_tap() && !finger.is_on_control)
    }
}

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
