//! Turns a setup into the board that every game of it starts from, whatever the seed.

use super::{Fault, Key, Map, Mark, Piece, Place, RulesError, Segment, Setup, drawn, placement};
use crate::grid::{Board, Cell, CellSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub board: Board,
    /// Each snake's segments, head first.
    pub snakes: Vec<Vec<Segment>>,
    pub foods: CellSet,
    pub poisons: CellSet,
    pub plates: Vec<Cell>,
    pub has_gates: bool,
    pub box_count: usize,
    /// Where random portals may go: any of these can be taken, whichever others are.
    pub portal_sites: Vec<Cell>,
}

impl Layout {
    /// The map, if there is one, must be free of [`drawn::faults`].
    pub fn new(setup: &Setup) -> Result<Self, RulesError> {
        let size = setup.size;
        let blank = Map::new(size);
        let map = setup.map.as_ref().unwrap_or(&blank);
        let mut board = map.board(setup.wrap)?;
        for cell in size.cells().filter(|&cell| setup.maze.has_wall(size, cell)) {
            board.add_wall(cell);
        }
        setup.maze.portals(size).for_each(|pair| board.add_portals(pair));

        let drawn = drawn::snakes(map, &board);
        let mut room = CellSet::matching(size, |cell| board.is_open(cell) && map.get(cell) == Mark::Open);
        for snake in drawn.iter().flatten() {
            placement::reserve(snake, &board, &mut room);
        }
        let mut snakes = Vec::new();
        for (index, drawn) in drawn.into_iter().enumerate().take(setup.snake_count()) {
            snakes.push(match drawn {
                Some(snake) => snake,
                None => placement::place(setup, index, &board, &mut room)?,
            });
        }

        let wanted_sites = usize::from(setup.portals) * 2;
        let portal_sites =
            if wanted_sites > 0 { portal_sites(map, &board, &room, &snakes) } else { Vec::new() };
        if portal_sites.len() < wanted_sites {
            return Err(Fault::NoRoomForPortals.at(Place::Key(Key::Portals)));
        }
        let marked = |mark| CellSet::matching(size, |cell| map.get(cell) == mark);
        Ok(Self {
            board,
            snakes,
            foods: marked(Mark::Food),
            poisons: marked(Mark::Poison),
            plates: map.pieces().filter(|(_, piece)| piece.has_plate()).map(|(cell, _)| cell).collect(),
            has_gates: map.pieces().any(|(_, piece)| piece == Piece::Gate),
            box_count: map.pieces().filter(|(_, piece)| piece.has_box()).count(),
            portal_sites,
        })
    }

    /// The open cells that some snake can get to.
    pub fn reachable(&self) -> CellSet {
        self.board.reachable(self.snakes.iter().flatten().map(|segment| segment.cell).collect())
    }
}

/// Cells with open ground all round them, apart from each other and out of the snakes' way.
fn portal_sites(map: &Map, board: &Board, room: &CellSet, snakes: &[Vec<Segment>]) -> Vec<Cell> {
    let size = board.size();
    let reachable = board.reachable(snakes.iter().map(|snake| snake[0].cell).collect());
    let mut sites = CellSet::new(size);
    for cell in room.iter().filter(|&cell| reachable.contains(cell) && !size.is_on_rim(cell)) {
        let is_clear = |&around: &Option<Cell>| {
            around.is_some_and(|at| board.is_open(at) && map.get(at).piece().is_none() && !sites.contains(at))
        };
        if snakes.iter().all(|snake| snake[0].cell.distance(cell) > 3)
            && board.ring(cell).iter().all(is_clear)
        {
            sites.set(cell, true);
        }
    }
    sites.iter().collect()
}
