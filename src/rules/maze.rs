//! `maze`: walls drawn to suit any board that is big enough.

use strum::{EnumCount, EnumString, VariantArray, VariantNames};

use crate::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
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
    /// A wall right across, and portals as the only way past it.
    Split,
}

impl Maze {
    pub const NAMES: [&str; Self::COUNT] = *<Self as VariantNames>::VARIANTS.as_array().unwrap();
    pub const MIN_SIDE: u8 = 10;

    /// Frozen: recorded runs depend on these shapes. All but `split` leave the middle row open.
    pub fn has_wall(self, size: Size, Cell { x, y }: Cell) -> bool {
        let Size { width, height } = size;
        // Distances from the nearest edge make a layout symmetric on odd and even boards alike.
        let (across, down) = (x.min(width - 1 - x), y.min(height - 1 - y));
        let (half_width, half_height) = ((width - 1) / 2, (height - 1) / 2);
        match self {
            Self::None | Self::Random => false,
            Self::Split => y == height / 2,
            Self::Courtyard => {
                let (left, top) = (width / 6 + 1, height / 6 + 1);
                // A small fence has narrower gates, or there would be nothing left of it.
                let is_fence = |from_edge: u8, half: u8| from_edge + u8::from(half > 5) < half;
                let on_ring = across == left && down >= top || down == top && across >= left;
                on_ring && is_fence(across, half_width) && is_fence(down, half_height)
            }
            Self::Pinwheel => {
                let is_arm = |from_edge: u8, half: u8| (1 + u8::from(half > 5)..half).contains(&from_edge);
                if (x < width / 2) == (y < height / 2) {
                    down == height / 4 && is_arm(across, half_width)
                } else {
                    across == width / 4 && is_arm(down, half_height)
                }
            }
            Self::Orchard => across % 3 == 2 && down % 3 == 2 && across < half_width && down < half_height,
            Self::Slalom => {
                let (span, lanes) = (u16::from(width - 1), u16::from((width - 1) / 4).max(3));
                let wall = (1..lanes).find(|wall| (wall * span + lanes / 2) / lanes == u16::from(x));
                down < half_height && wall.is_some_and(|wall| (wall % 2 == 1) == (y < height / 2))
            }
            Self::Rooms => {
                // The roads are at least two cells wide, so that a snake can turn at their ends.
                let (side, floor) = (width / 2 - 2, height / 2 - 2);
                let is_wall = |from_edge: u8, corner: u8| {
                    let door = 1 + corner / 5;
                    let first = (corner + 1 - door) / 2;
                    from_edge <= corner && !(first..first + door).contains(&from_edge)
                };
                across == side && is_wall(down, floor) || down == floor && is_wall(across, side)
            }
        }
    }

    /// Frozen too. Each pair joins opposite corners, so a trip through one crosses the board.
    pub fn portals(self, Size { width, height }: Size) -> impl Iterator<Item = [Cell; 2]> {
        let (top, bottom) = (height / 4, height - 1 - height / 4);
        let pair = move |x| [Cell::new(x, top), Cell::new(width - 1 - x, bottom)];
        [width / 4, width - 1 - width / 4].into_iter().filter(move |_| self == Self::Split).map(pair)
    }
}
