//! Turns a setup into the board that every game of it starts from, whatever the seed.

use super::{Fault, Key, MAX_SNAKES, Map, Mark, Place, RulesError, Setup, placement};
use crate::grid::{Board, Cell, CellSet, Direction};

/// One cell of a snake, and the way the snake was moving when it entered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    pub cell: Cell,
    pub entered: Direction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub board: Board,
    /// Each snake's segments, head first.
    pub snakes: Vec<Vec<Segment>>,
    pub foods: CellSet,
    pub poisons: CellSet,
    /// Where random portals may go: any of these can be taken, whichever others are.
    pub portal_sites: Vec<Cell>,
}

impl Layout {
    pub fn new(setup: &Setup) -> Result<Self, RulesError> {
        let size = setup.size;
        let blank = Map::new(size);
        let map = setup.map.as_ref().unwrap_or(&blank);
        let mut board = map.board(setup.wrap)?;
        for cell in size.cells().filter(|&cell| setup.maze.has_wall(size, cell)) {
            board.add_wall(cell);
        }

        let drawn = map.snakes(&board)?;
        let mut room = CellSet::matching(size, &|cell| board.is_open(cell) && map.get(cell) == Mark::Open);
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
        let portal_sites = if wanted_sites > 0 { portal_sites(&board, &room, &snakes) } else { Vec::new() };
        if portal_sites.len() < wanted_sites {
            return Err(Fault::NoRoomForPortals.at(Place::Key(Key::Portals)));
        }
        let marked = |mark| CellSet::matching(size, &|cell| map.get(cell) == mark);
        Ok(Self { board, snakes, foods: marked(Mark::Food), poisons: marked(Mark::Poison), portal_sites })
    }

    /// The open cells that some snake can get to.
    pub fn reachable(&self) -> CellSet {
        self.board.reachable(self.snakes.iter().flatten().map(|segment| segment.cell).collect())
    }
}

/// Cells with open ground all round them, apart from each other and out of the snakes' way.
fn portal_sites(board: &Board, room: &CellSet, snakes: &[Vec<Segment>]) -> Vec<Cell> {
    let size = board.size();
    let reachable = board.reachable(snakes.iter().map(|snake| snake[0].cell).collect());
    let mut sites = CellSet::new(size);
    for cell in room.iter().filter(|&cell| reachable.contains(cell) && !size.is_on_rim(cell)) {
        let is_clear =
            |&around: &Option<Cell>| around.is_some_and(|at| board.is_open(at) && !sites.contains(at));
        if snakes.iter().all(|snake| snake[0].cell.distance(cell) > 3)
            && board.ring(cell).iter().all(is_clear)
        {
            sites.set(cell, true);
        }
    }
    sites.iter().collect()
}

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
        std::array::from_fn(|index| self.trace(self.find(Mark::Head(index as u8)).next()?, &board).ok())
    }

    /// The snakes that are drawn on the map, by their letters.
    fn snakes(&self, board: &Board) -> Result<[Option<Vec<Segment>>; MAX_SNAKES], RulesError> {
        let mut snakes = [const { None }; MAX_SNAKES];
        let mut claimed = CellSet::new(self.size());
        for (index, snake) in snakes.iter_mut().enumerate() {
            let mark = Mark::Head(index as u8);
            let mut heads = self.find(mark);
            let Some(head) = heads.next() else { continue };
            if let Some(second) = heads.next() {
                return Err(Fault::RepeatedHead(mark.symbol()).at(Place::Cell(second)));
            }
            let segments = self.trace(head, board)?;
            if segments.len() < 2 {
                return Err(Fault::HeadWithoutBody(mark.symbol()).at(Place::Cell(head)));
            }
            for segment in &segments {
                claimed.set(segment.cell, true);
            }
            *snake = Some(segments);
        }
        let is_stray = |&cell: &Cell| matches!(self.get(cell), Mark::Body(_)) && !claimed.contains(cell);
        match self.size().cells().find(is_stray) {
            Some(cell) => Err(Fault::StrayBody.at(Place::Cell(cell))),
            None => Ok(snakes),
        }
    }

    /// Follows the arrows backwards. Each points at one cell and a head at none, so this ends.
    fn trace(&self, head: Cell, board: &Board) -> Result<Vec<Segment>, RulesError> {
        let mut segments: Vec<Segment> = Vec::new();
        let mut cell = head;
        loop {
            let mut followers = Direction::ALL.into_iter().filter_map(|entered| {
                let behind = board.neighbour(cell, entered.opposite())?;
                (self.get(behind) == Mark::Body(entered)).then_some((behind, entered))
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
}
