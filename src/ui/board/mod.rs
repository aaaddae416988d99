//! The board and all that is on it. But for `Board`, each component takes what it draws, so the same ones
//! serve the game, its ghost, the previews and the editor. Distances are hundredths of a cell.

mod crowd;
mod darkness;
mod ending;
mod falls;
mod food;
mod ground;
mod head;
mod layers;
mod map_drawing;
mod marks;
mod pieces;
mod played;
mod preview;
mod scoreboard;
mod snake;
mod standings;

pub use self::{
    head::Portrait,
    layers::{ActorsLayer, GroundLayer},
    map_drawing::MapDrawing,
    played::Board,
    preview::{Frame, Preview},
    scoreboard::Scoreboard,
};
