//! The seats of a match.

use crate::{
    app::board::snake::seats_outfit,
    app::{
        input::{
            hints::{Controls, Device},
            keys::USUAL_SEATS,
        },
        page::Page,
    },
    rules::{MAX_SNAKES, Setup},
    store::Outfit,
    words::{self as w, Phrase, ToPhrase},
};

/// A snake as the Together screen introduces it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seat {
    pub index: usize,
    pub name: Phrase,
    pub outfit: Outfit,
    pub steered_by: Phrase,
}

impl Page {
    /// How many can steer on this device. A touch screen has two halves.
    pub fn most_players(&self) -> u16 {
        (if self.controls().device == Device::Touch { USUAL_SEATS } else { MAX_SNAKES }) as u16
    }
}

pub(crate) fn seats(setup: &Setup, controls: &Controls) -> Vec<Seat> {
    let players = usize::from(setup.players);
    let steered_by = |index: usize| match controls.device {
        _ if index >= players => w::BOT.phrase(),
        Device::Touch if players == 1 => w::SWIPE.phrase(),
        Device::Touch if index < USUAL_SEATS => [w::LEFT_HALF, w::RIGHT_HALF][index].phrase(),
        Device::Gamepad => w::GAMEPAD_NUMBER.fill(&[&(index + 1)]),
        Device::Keyboard if players == 1 => controls.steering(1),
        _ => controls.steering(index),
    };
    let seat = |index| Seat {
        index,
        name: w::own_seat_name(index, players).phrase(),
        outfit: seats_outfit(setup, index),
        steered_by: steered_by(index),
    };
    (0..setup.snake_count()).map(seat).collect()
}
