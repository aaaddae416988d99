//! What to press now, on the device in hand.

use super::keys::KeyMap;
use crate::{
    session::{Session, Status},
    store::Binding,
    words as w,
    words::{Phrase, Text, ToPhrase},
};

/// What the player last steered with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Keyboard,
    Touch,
    Gamepad,
}

/// What the player steers with, and how it is set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Controls {
    pub device: Device,
    pub keys: KeyMap,
    pub has_two_buttons: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hint {
    /// Empty for a gesture.
    pub keys: Phrase,
    pub does: Text,
}

/// As much of a session as the hints depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub status: Status,
    players: usize,
    is_in_room: bool,
    is_puzzle: bool,
    has_clock: bool,
    /// Takes the place of the usual hints.
    advice: Option<Text>,
}

impl Moment {
    /// Before the first move of a first game.
    pub const FIRST: Self = Self {
        status: Status::Ready,
        players: 1,
        is_in_room: false,
        is_puzzle: false,
        has_clock: true,
        advice: None,
    };

    pub fn of(session: &Session) -> Self {
        let hint = if session.is_filling() { w::FILLING } else { w::STEER_TO_TAKE_OVER };
        let is_flying = session.is_piloted() && session.status == Status::Running;
        Self {
            status: session.status,
            players: session.seats_here().len(),
            is_in_room: session.is_in_room(),
            is_puzzle: session.is_puzzle(),
            has_clock: session.has_clock(),
            advice: is_flying.then_some(hint).or(session.is_player_down().then_some(w::STEER_TO_GET_UP)),
        }
    }
}

impl Hint {
    pub fn new(keys: impl ToPhrase, does: Text) -> Self {
        Self { keys: keys.phrase(), does }
    }
}

impl Controls {
    pub fn steering(&self, seat: usize) -> Phrase {
        self.keys.steering(seat, self.has_two_buttons)
    }

    pub fn hints(&self, moment: Moment) -> Vec<Hint> {
        let Moment { status, players, is_in_room, is_puzzle, has_clock, advice } = moment;
        let gesture = |does| vec![Hint::new("", does)];
        let restart = self.keys.sign(Binding::Restart).map(|key| Hint::new(key, w::HINT_AGAIN));
        let buttons = Hint::new("LB RB", w::HINT_BUTTONS);
        if let Some(hint) = advice {
            return gesture(hint);
        }
        match (self.device, status) {
            (Device::Keyboard, Status::Countdown(_) | Status::Running) if is_in_room => {
                vec![Hint::new(self.steering(1), w::HINT_OR), Hint::new(self.steering(0), w::HINT_STEER)]
            }
            _ if is_in_room => Vec::new(),
            (Device::Touch, Status::Ready) if players > 1 => gesture(w::SWIPE_HALVES),
            (Device::Touch, Status::Ready | Status::Paused) if self.has_two_buttons && !has_clock => {
                gesture(w::TAP_THIRDS)
            }
            (Device::Touch, Status::Ready) if self.has_two_buttons => gesture(w::TAP_SIDES),
            (Device::Touch, Status::Ready) => gesture(w::SWIPE_TO_START),
            (Device::Touch, Status::Paused) => gesture(w::TAP_TO_RESUME),
            (Device::Touch, _) => Vec::new(),
            (Device::Gamepad, Status::Paused) => vec![Hint::new("A", w::HINT_RESUME), buttons],
            (Device::Gamepad, Status::Ended) => vec![Hint::new("A", w::HINT_AGAIN), buttons],
            (Device::Gamepad, _) if is_puzzle => vec![Hint::new("B", w::HINT_UNDO), buttons],
            (Device::Gamepad, _) => {
                vec![Hint::new(w::D_PAD, w::HINT_STEER), Hint::new("Start", w::HINT_PAUSE)]
            }
            (Device::Keyboard, Status::Paused) => {
                [Hint::new(w::SPACE, w::HINT_RESUME)].into_iter().chain(restart).collect()
            }
            (Device::Keyboard, Status::Ended) => vec![Hint::new(w::SPACE, w::HINT_AGAIN)],
            (Device::Keyboard, _) if players > 1 => {
                let seats =
                    (0..players).map(|seat| Hint::new(self.steering(seat), w::seat_name(seat, players)));
                seats.chain((status == Status::Ready).then(|| Hint::new(w::SPACE, w::HINT_START))).collect()
            }
            (Device::Keyboard, Status::Ready) => {
                vec![Hint::new(self.steering(1), w::HINT_OR), Hint::new(self.steering(0), w::HINT_START)]
            }
            (Device::Keyboard, _) if is_puzzle => self
                .keys
                .sign(Binding::Undo)
                .map(|key| Hint::new(key, w::HINT_UNDO))
                .into_iter()
                .chain(restart)
                .collect(),
            (Device::Keyboard, _) => {
                [Hint::new(w::SPACE, w::HINT_PAUSE)].into_iter().chain(restart).collect()
            }
        }
    }
}
