//! This device's own snake. A turn is given its step as soon as it is asked for, so it is on its way to the others
//! before that step is due.

use super::{message::Input, round::Round};
use crate::{game::Snake, grid::Direction};

/// As in a game alone.
const MOST_WAITING: u32 = 3;
/// A step that is made this much later than it was due was never seen coming, so a bot makes it.
const LATE_STEPS: u32 = 3;

#[derive(Default)]
pub(super) struct Steering {
    /// The steps that this device has made.
    pub made: u32,
    /// The way to set off, after a countdown or a daze. Until then the player may change their mind.
    wish: Option<Direction>,
    /// A player who has been away leaves their snake to the bot until they steer.
    pub is_coasting: bool,
}

impl Steering {
    /// The turns that are waiting for their steps.
    pub fn waiting(&self, round: &Round, seat: usize) -> Vec<Direction> {
        let turn = |step| if let Input::Turn(way) = round.input(seat, step)? { Some(way) } else { None };
        (self.made..round.steps_told(seat)).filter_map(turn).collect()
    }

    pub fn gaze(&self, round: &Round, seat: usize) -> Option<Direction> {
        self.waiting(round, seat).first().copied().or(self.wish)
    }

    /// The way that the player believes the snake to be facing.
    pub fn heading(&self, round: &Round, seat: usize) -> Direction {
        self.waiting(round, seat).pop().unwrap_or(own(round, seat).heading())
    }

    pub fn steer(&mut self, round: &mut Round, seat: usize, way: Direction, is_counting_down: bool) {
        let (heading, step) = (self.heading(round, seat), self.made.max(round.steps_told(seat)));
        self.is_coasting = false;
        if way == heading.opposite() {
            return;
        }
        if is_counting_down || own(round, seat).is_dazed() {
            self.wish = Some(way);
        } else if way != heading && step < self.made + MOST_WAITING {
            self.wish = None;
            round.set_input(seat, step, Input::Turn(way));
        }
    }

    /// Gives an input to each step up to `steps` that has none.
    pub fn make_steps(&mut self, round: &mut Round, seat: usize, steps: u32, due: u32) {
        for step in self.made.max(round.steps_told(seat))..steps {
            let wish = if own(round, seat).is_dazed() { self.wish } else { self.wish.take() };
            let is_bots = self.is_coasting || step + LATE_STEPS < due;
            round.set_input(
                seat,
                step,
                if is_bots { Input::Bot } else { wish.map_or(Input::Straight, Input::Turn) },
            );
        }
    }
}

fn own(round: &Round, seat: usize) -> &Snake {
    &round.on_show().0.game().snakes()[seat]
}
