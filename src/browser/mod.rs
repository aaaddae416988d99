//! Thin adapters over the browser. Each copes with its feature being absent or refused.

pub(crate) mod audio;
pub(crate) mod clock;
pub(crate) mod commands;
mod features;
pub(crate) mod files;
pub(crate) mod focus;
pub(crate) mod frames;
pub(crate) mod gamepad;
pub(crate) mod install;
pub(crate) mod keyboard;
pub(crate) mod music;
pub(crate) mod offline;
pub(crate) mod page;
pub(crate) mod picture;
pub(crate) mod real;
pub(crate) mod relays;
pub(crate) mod share;
pub(crate) mod socket;
pub(crate) mod solver;
pub(crate) mod storage;
pub(crate) mod system;
