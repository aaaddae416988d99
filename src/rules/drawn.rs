//! Makes out the board and the snakes that a map draws.

use super::{Fault, MAX_SNAKES, Map, Mark, Place, RulesError, Segment};
use crate::grid::{Board, Cell, CellSet, Direction};

impl Map {
    /// The map's walls and portals.
    pub fn board(&self, wraps: bool) -> Result<Board, RulesError> {
        match unpaired_portals(self).next() {
            Some(error) => Err(error),
            None => Ok(paired_board(self, wraps)),
        }
    }

    /// The snakes that can be made out on a map that may have faults elsewhere.
    pub fn whole_snakes(&self, wraps: bool) -> [Option<Vec<Segment>>; MAX_SNAKES] {
        snakes(self, &self.board(wraps).unwrap_or_else(|_| Board::new(self.size(), wraps)))
    }
}

/// The snakes by their letters, less any that forks.
pub(super) fn snakes(map: &Map, board: &Board) -> [Option<Vec<Segment>>; MAX_SNAKES] {
    std::array::from_fn(|index| trace(map, map.find(Mark::Head(index as u8)).next()?, board).ok())
}

/// What is wrong with the drawing, leaving out what may only follow from another fault.
pub(super) fn faults(map: &Map, wraps: bool) -> Vec<RulesError> {
    let board = paired_board(map, wraps);
    // A snake may be meant to go through a portal that lacks its twin.
    let is_loose_end = |cell: Cell| matches!(map.get(cell), Mark::Portal(_)) && board.is_open(cell);
    let mut faults: Vec<RulesError> = unpaired_portals(map).collect();
    for mark in (0..MAX_SNAKES as u8).map(Mark::Head) {
        let mut heads = map.find(mark);
        let Some(head) = heads.next() else { continue };
        faults.extend(heads.next().map(|second| Fault::RepeatedHead(mark.symbol()).at(Place::Cell(second))));
        match trace(map, head, &board) {
            Ok(snake) if snake.len() < 2 && !board.exits(head).any(is_loose_end) => {
                faults.push(Fault::HeadWithoutBody(mark.symbol()).at(Place::Cell(head)));
            }
            traced => faults.extend(traced.err()),
        }
    }

    let leads = |&cell: &Cell| matches!(map.get(cell), Mark::Head(_)) || is_loose_end(cell);
    let mut pending: Vec<Cell> = map.size().cells().filter(leads).collect();
    let mut claimed = CellSet::new(map.size());
    while let Some(cell) = pending.pop() {
        claimed.set(cell, true);
        pending.extend(followers(map, cell, &board).map(|(behind, _)| behind));
    }
    let is_stray = |&cell: &Cell| matches!(map.get(cell), Mark::Body(_)) && !claimed.contains(cell);
    faults.extend(map.size().cells().find(is_stray).map(|cell| Fault::StrayBody.at(Place::Cell(cell))));
    faults
}

fn portal_ends(map: &Map) -> impl Iterator<Item = (u8, Vec<Cell>)> {
    Mark::PORTAL_PAIRS.map(|pair| (pair, map.find(Mark::Portal(pair)).collect()))
}

fn unpaired_portals(map: &Map) -> impl Iterator<Item = RulesError> {
    let unpaired = portal_ends(map).filter(|(_, ends)| ends.len() != 2);
    unpaired.filter_map(|(pair, ends)| Some(Fault::UnpairedPortal(pair).at(Place::Cell(*ends.last()?))))
}

/// The walls, and the portals that have two ends.
fn paired_board(map: &Map, wraps: bool) -> Board {
    let mut board = Board::new(map.size(), wraps);
    map.find(Mark::Wall).for_each(|cell| board.add_wall(cell));
    for (_, ends) in portal_ends(map) {
        if let [first, second] = ends[..] {
            board.add_portals([first, second]);
        }
    }
    board
}

/// The body cells that point at `cell`, and which way.
fn followers(map: &Map, cell: Cell, board: &Board) -> impl Iterator<Item = (Cell, Direction)> {
    Direction::ALL.into_iter().filter_map(move |entered| {
        let behind = board.neighbour(cell, entered.opposite())?;
        (map.get(behind) == Mark::Body(entered)).then_some((behind, entered))
    })
}

/// Follows the arrows backwards. Each points at one cell and a head at none, so this ends.
fn trace(map: &Map, head: Cell, board: &Board) -> Result<Vec<Segment>, RulesError> {
    let mut segments: Vec<Segment> = Vec::new();
    let mut cell = head;
    loop {
        let mut followers = followers(map, cell, board);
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
