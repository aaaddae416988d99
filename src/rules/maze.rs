//! `maze`: walls drawn to suit any board that is big enough.

use crate::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Maze {
    None,
    /// An inner fence with a gate in each side.
    Courtyard,
    /// Four arms that turn round the centre.
    Pinwheel,
    /// Rows of single posts.
    Orchard,
    /// Walls from the top and the bottom in turn.
    Slalom,
    /// Four rooms round a crossroads.
    Rooms,
    /// Drawn from the seed when the game begins.
    Random,
}

impl Maze {
    pub const ALL: [Self; 7] =
        [Self::None, Self::Courtyard, Self::Pinwheel, Self::Orchard, Self::Slalom, Self::Rooms, Self::Random];
    pub const NAMES: [&str; 7] = ["none", "courtyard", "pinwheel", "orchard", "slalom", "rooms", "random"];
    pub const MIN_SIDE: u8 = 10;

    /// Frozen: recorded runs depend on these shapes. Each leaves the middle row open.
    pub fn has_wall(self, size: Size, Cell { x, y }: Cell) -> bool {
        let Size { width, height } = size;
        // Distances from the nearest edge make a layout symmetric on odd and even boards alike.
        let (across, down) = (x.min(width - 1 - x), y.min(height - 1 - y));
        let (half_width, half_height) = ((width - 1) / 2, (height - 1) / 2);
        let off_centre = across + 1 < half_width && down + 1 < half_height;
        match self {
            Self::None | Self::Random => false,
            Self::Courtyard => {
                let (left, top) = (width / 6 + 1, height / 6 + 1);
                off_centre && (across == left && down >= top || down == top && across >= left)
            }
            Self::Pinwheel => {
                let (left, top) = (width / 4, height / 4);
                let turned = (x < width / 2) == (y < height / 2);
                if turned {
                    down == top && (2..half_width).contains(&across)
                } else {
                    across == left && (1..half_height).contains(&down) && down >= 2
                }
            }
            Self::Orchard => across % 3 == 2 && down % 3 == 2 && across < half_width && down < half_height,
            Self::Slalom => {
                let from_top = x / 4 % 2 == 0;
                x % 4 == 3 && x + 2 < width && down < half_height && (y < height / 2) == from_top
            }
            Self::Rooms => {
                let (side, floor) = (half_width - 1, half_height - 1);
                let upright = across == side && down <= floor && down != floor / 2;
                let level = down == floor && across <= side && across != side / 2;
                upright || level
            }
        }
    }
}
