//! Makes out the board and the snakes that a map draws.

use super::{Fault, MAX_SNAKES, Map, Mark, Place, RulesError, Segment};
use crate::grid::{Board, Cell, CellSet, Direction};

impl Map {
    /// The map's walls and portals.
    pub fn board(&self, wraps: bool) -> Result<Board, RulesError> {
        let mut board = Board::new(self.size(), wraps);
        self.find(Mark::Wall).for_each(|cell| board.add_wall(cell));
        for pair in Mark::PORTAL_PAIRS {
            match self.find(Mark::Portal(pair)).collect::<Vec<_>>()[..] {
                [] => {}
                [first, second] => board.add_portals([first, second]),
                [.., last] => return Err(Fault::UnpairedPortal(pair).at(Place::Cell(last))),
            }
        }
        Ok(board)
    }

    /// The snakes that can be made out on a map that may have faults elsewhere.
    pub fn whole_snakes(&self, wraps: bool) -> [Option<Vec<Segment>>; MAX_SNAKES] {
        let board = self.board(wraps).unwrap_or_else(|_| Board::new(self.size(), wraps));
        std::array::from_fn(|index| trace(self, self.find(Mark::Head(index as u8)).next()?, &board).ok())
    }
}

/// The snakes that are drawn on the map, by their letters.
pub(super) fn snakes(map: &Map, board: &Board) -> Result<[Option<Vec<Segment>>; MAX_SNAKES], RulesError> {
    let mut snakes = [const { None }; MAX_SNAKES];
    let mut claimed = CellSet::new(map.size());
    for (index, snake) in snakes.iter_mut().enumerate() {
        let mark = Mark::Head(index as u8);
        let mut heads = map.find(mark);
        let Some(head) = heads.next() else { continue };
        if let Some(second) = heads.next() {
            return Err(Fault::RepeatedHead(mark.symbol()).at(Place::Cell(second)));
        }
        let segments = trace(map, head, board)?;
        if segments.len() < 2 {
            return Err(Fault::HeadWithoutBody(mark.symbol()).at(Place::Cell(head)));
        }
        for segment in &segments {
            claimed.set(segment.cell, true);
        }
        *snake = Some(segments);
    }
    let is_stray = |&cell: &Cell| matches!(map.get(cell), Mark::Body(_)) && !claimed.contains(cell);
    match map.size().cells().find(is_stray) {
        Some(cell) => Err(Fault::StrayBody.at(Place::Cell(cell))),
        None => Ok(snakes),
    }
}

/// Follows the arrows backwards. Each points at one cell and a head at none, so this ends.
fn trace(map: &Map, head: Cell, board: &Board) -> Result<Vec<Segment>, RulesError> {
    let mut segments: Vec<Segment> = Vec::new();
    let mut cell = head;
    loop {
        let mut followers = Direction::ALL.into_iter().filter_map(|entered| {
            let behind = board.neighbour(cell, entered.opposite())?;
            (map.get(behind) == Mark::Body(entered)).then_some((behind, entered))
        });
        let Some((behind, entered)) = followers.next() else {
            let entered = segments.last().map_or(Direction::Right, |next| next.entered);
            segments.push(Segment { cell, entered });
            return Ok(segments);
        };
        if followers.next().is_some() {
            return Err(Fault::ForkedBody.at(Place::Cell(cell)));
        }
        segments.push(Segment { cell, entered });
        cell = behind;
    }
}
