//! The tile layer: which piece is on which cell. What the pieces do is in [`pieces`](super::pieces).

use crate::{
    grid::{Cell, CellSet, Direction, Size},
    rules::Piece,
};

/// A piece that stays on its cell. Boxes and patrols move about over these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    Key,
    Lock,
    Plate,
    Gate,
    OneWay(Direction),
    Ice,
    /// Where ice has broken.
    Hole,
    Exit,
}

/// A piece that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mover {
    Box,
    Patrol,
}

/// The pieces on one cell, in two bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub tile: Option<Tile>,
    pub mover: Option<Mover>,
}

impl Spot {
    /// What a map's piece starts as.
    pub fn of(piece: Piece) -> Self {
        let (tile, mover) = match piece {
            Piece::Key => (Some(Tile::Key), None),
            Piece::Lock => (Some(Tile::Lock), None),
            Piece::Box => (None, Some(Mover::Box)),
            Piece::Plate => (Some(Tile::Plate), None),
            Piece::BoxOnPlate => (Some(Tile::Plate), Some(Mover::Box)),
            Piece::Gate => (Some(Tile::Gate), None),
            Piece::OneWay(way) => (Some(Tile::OneWay(way)), None),
            Piece::Ice => (Some(Tile::Ice), None),
            Piece::PatrolAcross | Piece::PatrolUpDown => (None, Some(Mover::Patrol)),
            Piece::Exit => (Some(Tile::Exit), None),
        };
        Self { tile, mover }
    }

    pub fn is_bare(self) -> bool {
        self == Self::default()
    }

    pub fn has_box(self) -> bool {
        self.mover == Some(Mover::Box)
    }

    /// Whether a food on this cell is locked up or in a box.
    pub fn shuts_in(self) -> bool {
        self.has_box() || self.tile == Some(Tile::Lock)
    }

    /// Whether a head can always come and go here, from any side. A patrol will have moved on.
    pub fn is_thoroughfare(self) -> bool {
        !self.has_box() && matches!(self.tile, None | Some(Tile::Key | Tile::Plate))
    }
}

/// A patrol on its beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Patrol {
    pub cell: Cell,
    /// The way it faces. It turns round as soon as it is known that it must.
    pub heading: Direction,
    /// Where it will be after the coming step. That is `cell` on the steps when it rests.
    pub next: Cell,
    /// Where it was before the last step.
    pub previous: Cell,
}

impl Patrol {
    pub fn new(cell: Cell, heading: Direction) -> Self {
        Self { cell, heading, next: cell, previous: cell }
    }
}

/// Every piece of a game. Changing it never allocates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tiles {
    size: Size,
    spots: Vec<Spot>,
    /// The cells that are not bare, so that listing the pieces doesn't take a look at every cell.
    occupied: CellSet,
    holes: usize,
    /// The patrols, and then room for those still to come.
    patrols: Vec<Patrol>,
    patrol_count: usize,
}

impl Tiles {
    pub fn new(size: Size, most_patrols: usize) -> Self {
        Self {
            size,
            spots: vec![Spot::default(); size.area()],
            occupied: CellSet::new(size),
            holes: 0,
            patrols: vec![Patrol::new(Cell::new(0, 0), Direction::Right); most_patrols],
            patrol_count: 0,
        }
    }

    pub fn get(&self, cell: Cell) -> Spot {
        self.spots[self.size.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, spot: Spot) {
        let before = std::mem::replace(&mut self.spots[self.size.index(cell)], spot);
        let holes = |spot: Spot| usize::from(spot.tile == Some(Tile::Hole));
        self.holes = self.holes + holes(spot) - holes(before);
        self.occupied.set(cell, !spot.is_bare());
    }

    pub fn occupied(&self) -> &CellSet {
        &self.occupied
    }

    pub fn holes(&self) -> usize {
        self.holes
    }

    pub fn patrols(&self) -> &[Patrol] {
        &self.patrols[..self.patrol_count]
    }

    pub fn patrols_mut(&mut self) -> &mut [Patrol] {
        &mut self.patrols[..self.patrol_count]
    }

    pub fn has_room_for_patrol(&self) -> bool {
        self.patrol_count < self.patrols.len()
    }

    /// There must be [room](Self::has_room_for_patrol) for it.
    pub fn list_patrol(&mut self, patrol: Patrol) {
        self.patrols[self.patrol_count] = patrol;
        self.patrol_count += 1;
    }
}
