//! Behaviour with no view of its own. Each hook is one file.

mod best_run;
mod clock;
mod dropped_files;
mod focus;
mod gamepad;
mod glide;
mod history;
mod keyboard;
mod listen;
mod open_level;
mod other_tabs;
mod pausing;
mod root_attributes;
mod saving;
mod sound;
mod stars;
mod swipe;
mod updates;

pub use self::{
    best_run::use_best_run, clock::use_clock, dropped_files::use_dropped_files, focus::use_focus,
    gamepad::use_gamepad, glide::use_glide, history::use_history, keyboard::use_keyboard,
    listen::listen_last, open_level::use_open_level, other_tabs::use_other_tabs, pausing::use_pausing,
    root_attributes::use_root_attributes, saving::use_saving, sound::use_sound, stars::use_stars,
    swipe::use_swipe, updates::use_updates,
};
