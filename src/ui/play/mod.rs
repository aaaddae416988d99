//! The first screen: the game, ready to play.

mod announcer;
mod hints;
mod offers;
mod pads;
mod podium;
mod result;
mod run_link;
mod screen;
mod splits;
mod toolbar;
mod transport;

pub use screen::PlayScreen;
