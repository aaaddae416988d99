//! Behaviour with no view of its own. A hook turns what the browser says into events, and decides nothing.

mod clock;
mod download;
mod files;
mod focus;
mod gamepad;
mod glide;
mod keyboard;
mod listen;
mod music;
mod root_attributes;
mod touch;
mod updates;
mod window;

pub use self::{
    clock::{use_clock, use_interval},
    download::use_download,
    files::{choose_file, use_files},
    focus::use_focus,
    gamepad::use_gamepad,
    glide::use_glide,
    keyboard::use_keyboard,
    music::use_music,
    root_attributes::use_root_attributes,
    touch::use_touch,
    updates::{use_lasting_storage, use_updates},
    window::use_window,
};
