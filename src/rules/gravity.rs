//! What `gravity: on` asks of a description. The fall itself is in `game/gravity.rs`.

use super::{Fault, Key, Layout, Mark, Piece, Place, RulesError, Setup};
use crate::grid::{Cell, Size};

/// These bring more snakes, a bot that knows no falls, a fall without an end, or things in mid-air.
const REFUSED_KEYS: [Key; 16] = [
    Key::Edges,
    Key::Maze,
    Key::Portals,
    Key::Bricks,
    Key::Bonus,
    Key::Poison,
    Key::Flip,
    Key::Flee,
    Key::Players,
    Key::Rivals,
    Key::Pilot,
    Key::Locks,
    Key::Boxes,
    Key::Arrows,
    Key::Patrols,
    Key::Shy,
];

/// What a cell is to whatever lies on top of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Support {
    Firm,
    /// It holds if it is held.
    Box,
    /// It holds if it is held.
    Snake,
    Air,
}

impl Support {
    /// What is under `cell`, and under any boxes that are stacked there.
    pub fn under(cell: Cell, size: Size, at: &dyn Fn(Cell) -> Self) -> Self {
        let mut column = (cell.y + 1..size.height).map(|y| at(Cell::new(cell.x, y)));
        column.find(|&support| support != Self::Box).unwrap_or(Self::Air)
    }
}

impl Mark {
    /// Whether a map with gravity may have it.
    pub fn suits_gravity(self) -> bool {
        use Piece::{Ice, OneWay, PatrolAcross, PatrolUpDown};
        !matches!(
            self,
            Self::Poison | Self::Portal(_) | Self::Piece(OneWay(_) | Ice | PatrolAcross | PatrolUpDown)
        )
    }
}

/// The keys and the first piece that can't go with it.
pub(super) fn conflicts(setup: &Setup) -> Vec<RulesError> {
    if !setup.gravity {
        return Vec::new();
    }
    let usual = Setup::default();
    let keys = REFUSED_KEYS.into_iter().filter(|&key| setup.get(key) != usual.get(key));
    // A map that draws another snake sets `rivals` without a line of its own.
    let other_head =
        setup.map.iter().flat_map(|map| (1..4).flat_map(|snake| map.find(Mark::Head(snake)))).next();
    let place = |key| other_head.filter(|_| key == Key::Rivals).map_or(Place::Key(key), Place::Cell);
    let mut conflicts: Vec<_> = keys.map(|key| Fault::KeyWithGravity(key).at(place(key))).collect();
    conflicts.extend(setup.tick.map(|_| Fault::GravityWithClock.at(Place::Key(Key::Gravity))));
    if let Some(map) = &setup.map
        && let Some(cell) = map.size().cells().find(|&cell| !map.get(cell).suits_gravity())
    {
        conflicts.push(Fault::MarkWithGravity(map.get(cell).symbol()).at(Place::Cell(cell)));
    }
    conflicts
}

/// The snake or the first box that would fall before a move has been made.
pub(super) fn unrest(setup: &Setup, layout: &Layout) -> Option<RulesError> {
    let snake = layout.snakes.first().filter(|_| setup.gravity)?;
    let Some(map) = &setup.map else { return Some(Fault::SnakeInTheAir.at(Place::Key(Key::Gravity))) };
    let are_gates_shut = map.pieces().any(|(_, piece)| piece == Piece::Plate);
    let is_exit_shut = !layout.foods.is_empty() || !setup.feed.is_empty();
    let at = |cell| match map.get(cell) {
        Mark::Wall | Mark::Food | Mark::Piece(Piece::Lock) => Support::Firm,
        Mark::Piece(Piece::Gate) if are_gates_shut => Support::Firm,
        Mark::Piece(Piece::Exit) if is_exit_shut => Support::Firm,
        Mark::Piece(piece) if piece.has_box() => Support::Box,
        _ if snake.iter().any(|segment| segment.cell == cell) => Support::Snake,
        _ => Support::Air,
    };
    let under = |cell| Support::under(cell, map.size(), &at);
    if !snake.iter().any(|segment| under(segment.cell) == Support::Firm) {
        return Some(Fault::SnakeInTheAir.at(Place::Cell(snake[0].cell)));
    }
    let loose_box = map.pieces().find(|&(cell, piece)| piece.has_box() && under(cell) == Support::Air);
    loose_box.map(|(cell, _)| Fault::BoxInTheAir.at(Place::Cell(cell)))
}
