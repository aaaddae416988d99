//! What is wrong with a level. It errs towards nothing: a level that passes may still have no solution.

use crate::{
    grid::{Cell, CellSet, Direction},
    rules::{Goal, Piece, Place, Rules, RulesError, Setup},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The level can't be played.
    Refused(RulesError),
    /// Locks, and no key that a snake can get to.
    NoKey(Vec<Cell>),
    /// Plates that can't be got to, so that the gates never open.
    UnreachablePlates(Vec<Cell>),
    UnreachableFood(Vec<Cell>),
    UnreachableExit(Vec<Cell>),
    /// Open cells that no snake can get to, so that the board can't be filled.
    SealedCells(Vec<Cell>),
}

impl Flaw {
    pub(super) fn of(setup: Setup) -> Option<Self> {
        let rules = match Rules::new(setup) {
            Ok(rules) => rules,
            Err(error) => return Some(Self::Refused(error)),
        };
        let (setup, layout, reach) = (rules.setup(), rules.layout(), Reach::of(&rules));
        let pieces = |wanted: Piece| -> Vec<Cell> {
            setup.pieces().filter(|&(_, piece)| piece == wanted).map(|(cell, _)| cell).collect()
        };
        let beyond = |cells: Vec<Cell>| -> Vec<Cell> {
            cells.into_iter().filter(|&cell| !reach.cells.contains(cell)).collect()
        };
        let exits = pieces(Piece::Exit);
        let has_way_out = exits.iter().any(|&exit| reach.cells.contains(exit));
        let flaws = [
            (!reach.has_key).then(|| Self::NoKey(pieces(Piece::Lock))),
            layout.has_gates.then(|| Self::UnreachablePlates(beyond(pieces(Piece::Plate)))),
            Some(Self::UnreachableFood(beyond(layout.foods.iter().collect()))),
            (!has_way_out).then_some(Self::UnreachableExit(exits)),
            (setup.goal != Goal::Exit)
                .then(|| Self::SealedCells(beyond(layout.board.open().iter().collect()))),
        ];
        flaws.into_iter().flatten().find(|flaw| !flaw.cells().is_empty())
    }

    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Refused(RulesError { place: Place::Cell(cell), .. }) => std::slice::from_ref(cell),
            Self::Refused(_) => &[],
            Self::NoKey(cells)
            | Self::UnreachablePlates(cells)
            | Self::UnreachableFood(cells)
            | Self::UnreachableExit(cells)
            | Self::SealedCells(cells) => cells,
        }
    }
}

/// Where the snakes can get to, if one key opens every lock and every box makes way.
struct Reach {
    cells: CellSet,
    has_key: bool,
    opens_gates: bool,
}

impl Reach {
    fn of(rules: &Rules) -> Self {
        let setup = rules.setup();
        let mut reach = Self { cells: CellSet::new(setup.size), has_key: setup.locks, opens_gates: false };
        loop {
            reach.walk(rules);
            let reached = |wanted| {
                let pieces = setup.pieces().filter(move |&(_, piece)| piece == wanted);
                pieces.map(|(cell, _)| reach.cells.contains(cell))
            };
            let has_key = reach.has_key || reached(Piece::Key).any(|is_reached| is_reached);
            let opens_gates = reached(Piece::Plate).all(|is_reached| is_reached);
            if (has_key, opens_gates) == (reach.has_key, reach.opens_gates) {
                return reach;
            }
            (reach.has_key, reach.opens_gates) = (has_key, opens_gates);
        }
    }

    fn walk(&mut self, rules: &Rules) {
        let (setup, layout) = (rules.setup(), rules.layout());
        let lets_by = |cell: Cell, way: Direction| match setup.piece_at(cell) {
            Some(Piece::Lock) => self.has_key,
            Some(Piece::Gate) => self.opens_gates,
            Some(Piece::OneWay(only)) => only == way,
            _ => true,
        };
        let mut cells = CellSet::new(setup.size);
        let mut pending: Vec<Cell> = layout.snakes.iter().flatten().map(|segment| segment.cell).collect();
        while let Some(cell) = pending.pop() {
            // An exit ends the game, so nothing lies beyond it.
            if cells.set(cell, true) && setup.piece_at(cell) != Some(Piece::Exit) {
                let ways = Direction::ALL.into_iter().filter(|&way| lets_by(cell, way));
                pending.extend(
                    ways.filter_map(|way| layout.board.exit(cell, way).filter(|&to| lets_by(to, way))),
                );
            }
        }
        self.cells = cells;
    }
}
