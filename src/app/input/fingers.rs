use super::swipe::Swipe;
use crate::grid::Direction;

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
