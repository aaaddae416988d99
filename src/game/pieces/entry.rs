//! What happens to a head that enters a cell. The rules, the bots and the announcer all ask here.

use crate::{
    game::{Cause, Game, Mover, Tile},
    grid::{Cell, Direction},
};

/// What a head does by entering a cell, besides eating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub spends_key: bool,
    /// Where the box on the cell goes.
    pub pushes_to: Option<Cell>,
}

impl Game {
    /// What a head that carries `keys` does by entering `cell` going `way`, or what it crashes into.
    ///
    /// This is the board as it stands: a patrol is where it is now, and a box is blocked by any snake.
    /// Snakes on `cell` itself are left out. [`would_crash`](Self::would_crash) is exact for the coming step.
    pub(crate) fn entry(&self, cell: Cell, way: Direction, keys: u32) -> Result<Entry, Cause> {
        self.entry_among(cell, way, keys, &|beyond| self.is_covered(beyond))
    }

    /// Like [`entry`](Self::entry), for a caller who knows better where a snake `blocks_box`.
    pub(crate) fn entry_among(
        &self,
        cell: Cell,
        way: Direction,
        keys: u32,
        blocks_box: &dyn Fn(Cell) -> bool,
    ) -> Result<Entry, Cause> {
        if !self.board().is_open(cell) {
            return Err(Cause::Wall);
        }
        let spot = self.spot(cell);
        match spot.tile {
            Some(Tile::Lock) if keys == 0 => return Err(Cause::Lock),
            Some(Tile::Gate) if !self.is_gate_open(cell) => return Err(Cause::Gate),
            Some(Tile::OneWay(only)) if only != way => return Err(Cause::OneWay),
            Some(Tile::Hole) => return Err(Cause::Hole),
            Some(Tile::Exit) if !self.is_exit_open() => return Err(Cause::Exit),
            _ => {}
        }
        let pushes_to = match spot.mover {
            Some(Mover::Patrol) => return Err(Cause::Patrol),
            Some(Mover::Box) => {
                let beyond = self.box_destination(cell, way).filter(|&beyond| !blocks_box(beyond));
                Some(beyond.ok_or(Cause::Box)?)
            }
            None => None,
        };
        Ok(Entry { spends_key: spot.tile == Some(Tile::Lock), pushes_to })
    }

    /// Where a head on `cell` gets by going `way`, if that needs no key and no push. Patrols move
    /// on, so they are not in the way.
    pub(crate) fn walk(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = self.board().exit(cell, way).filter(|_| self.may_leave(cell, way))?;
        matches!(self.entry_among(next, way, 0, &|_| true), Ok(_) | Err(Cause::Patrol)).then_some(next)
    }
}
