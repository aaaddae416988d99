//! Whose each snake is.

use super::hints::{Controls, Device};
use crate::{
    app::keys::USUAL_SEATS,
    rules::Setup,
    words::{self as w, Phrase, Say, Text},
};

/// A snake as the Together screen introduces it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seat {
    pub index: usize,
    pub name: Text,
    pub steered_by: Phrase,
}

pub(crate) fn seats(setup: &Setup, controls: &Controls) -> Vec<Seat> {
    let players = usize::from(setup.players);
    let steered_by = |index: usize| match controls.device {
        _ if index >= players => w::COMPUTER.phrase(),
        Device::Touch if players == 1 => w::SWIPE.phrase(),
        Device::Touch if index < USUAL_SEATS => [w::LEFT_HALF, w::RIGHT_HALF][index].phrase(),
        Device::Gamepad => w::GAMEPAD_NUMBER.fill(&[&(index + 1)]),
        Device::Keyboard if players == 1 => controls.steering(1),
        _ => controls.steering(index),
    };
    let seat = |index| Seat { index, name: name(index, players), steered_by: steered_by(index) };
    (0..setup.snake_count()).map(seat).collect()
}

pub(crate) fn name(seat: usize, players: usize) -> Text {
    if (seat, players) == (0, 1) { w::YOU } else { w::seat_name(seat, players) }
}

/// A name that is short enough to stand on the board.
pub(crate) fn tag(seat: usize, players: usize) -> Phrase {
    match players {
        _ if seat >= players => w::BOT.phrase(),
        1 => w::YOU.phrase(),
        _ => w::SEAT.fill(&[&(seat + 1)]),
    }
}
