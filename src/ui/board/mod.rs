//! The board and all that is on it. But for `Board`, each component takes what it draws, so the same ones
//! serve the game, its ghost, the previews and the editor. Distances are hundredths of a cell.

mod darkness;
mod ending;
mod food;
mod ground;
mod head;
mod live;
mod map_drawing;
mod marks;
mod medals;
mod pieces;
mod preview;
mod scenery;
mod scoreboard;
mod snake;

pub use self::{
    head::Portrait,
    live::Board,
    map_drawing::MapDrawing,
    medals::Targets,
    preview::{Frame, Preview},
    scoreboard::Scoreboard,
};
