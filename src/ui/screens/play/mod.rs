//! The first screen: the game, ready to play.

mod announcer;
mod halves;
mod hints;
mod offers;
mod other_games;
mod pads;
mod puzzle;
mod remix;
mod result;
mod run_link;
mod screen;
mod splits;
mod stars;
mod toolbar;
mod transport;

pub use self::{
    offers::Offers,
    other_games::OtherGames,
    puzzle::{HintArrow, PuzzleControls},
    screen::PlayScreen,
    splits::Splits,
    stars::{StarTargets, StarsWon},
    transport::PilotControls,
};
