//! What keys, fingers and gamepads do.

pub(crate) mod fingers;
pub(crate) mod gamepad;
pub(crate) mod hints;
pub(crate) mod hold;
pub(crate) mod keyboard;
pub(crate) mod keys;
mod steering;
pub(crate) mod swipe;
pub(crate) mod touch;
