//! What all the devices share.

use super::{
    hints::{Controls, Device},
    keys,
    keys::KeyMap,
};
use crate::{app::page::Page, grid::Direction};

impl Page {
    /// The device in the player's hand. Until they have used one, it is guessed from the screen.
    pub fn device(&self) -> Device {
        self.last_device.unwrap_or(if self.system.has_touch_screen {
            Device::Touch
        } else {
            Device::Keyboard
        })
    }

    pub fn key_map(&self) -> KeyMap {
        KeyMap::new(&self.settings, &self.layout)
    }

    pub fn controls(&self) -> Controls {
        Controls { device: self.device(), keys: self.key_map(), has_two_buttons: self.settings.two_buttons }
    }

    /// A direction from a key or a pad.
    pub(super) fn steer(&mut self, seat: usize, direction: Direction) {
        self.act(keys::steer(seat, direction, &self.settings, &self.session));
    }
}
