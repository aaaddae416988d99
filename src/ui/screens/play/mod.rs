//! The first screen: the game, ready to play.

mod announcer;
mod halves;
mod hints;
mod offers;
mod pads;
mod result;
mod run_link;
mod screen;
mod toolbar;
mod transport;

pub use screen::PlayScreen;
