use super::{Cell, CellSet, Direction, Size};

/// The ground that snakes move over: its size, edges, walls and portals.
///
/// ```
/// use snake::{Cell, Direction, Game};
///
/// let game = Game::new(&"edges: wrap".parse()?, 1);
/// let beyond = game.board().neighbour(Cell::new(0, 3), Direction::Left);
/// assert_eq!(beyond, Some(Cell::new(16, 3)));
/// # Ok::<(), snake::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    wraps: bool,
    walls: CellSet,
    open: CellSet,
    portals: Vec<[Cell; 2]>,
}

impl Board {
    pub(crate) fn new(size: Size, wraps: bool) -> Self {
        let open = CellSet::matching(size, |_| true);
        Self { size, wraps, walls: CellSet::new(size), open, portals: Vec::new() }
    }

    /// The board's dimensions.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell that a head on `cell` lands on when it moves in `direction`, through wrapping
    /// edges and portals. It may be a wall; `None` is a solid edge.
    ///
    /// Rules, bots, drawing and the editor all ask this one function.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if !self.size.contains(cell) {
            return None;
        }
        let mut next = self.shifted(cell, direction.offset())?;
        // Every move can be walked backwards, so a chain of portals that is entered from an
        // ordinary cell can't loop. The bound is for a caller who starts on a portal.
        for _ in 0..=2 * self.portals.len() {
            let Some(twin) = self.twin(next) else { return Some(next) };
            next = self.shifted(twin, direction.offset())?;
        }
        None
    }

    /// Whether a snake may lie on `cell`: it is on the board, and neither wall nor portal.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.open.contains(cell)
    }

    /// The [`neighbour`](Self::neighbour), if it is open.
    pub(crate) fn exit(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.neighbour(cell, direction).filter(|&next| self.open.contains(next))
    }

    pub(crate) fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        Direction::ALL.into_iter().filter_map(move |direction| self.exit(cell, direction))
    }

    /// The cell at an offset, round wrapping edges but not through portals.
    pub(crate) fn shifted(&self, cell: Cell, (dx, dy): (i8, i8)) -> Option<Cell> {
        let along = |from: u8, by: i8, side: u8| match from.checked_add_signed(by) {
            Some(to) if to < side => Some(to),
            Some(to) => self.wraps.then_some(to - side),
            None => self.wraps.then_some(side.wrapping_add_signed(by).wrapping_add(from)),
        };
        Some(Cell::new(along(cell.x, dx, self.size.width)?, along(cell.y, dy, self.size.height)?))
    }

    /// The eight cells around `cell`, clockwise from the one above.
    pub(crate) fn ring(&self, cell: Cell) -> [Option<Cell>; 8] {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
            .map(|offset| self.shifted(cell, offset))
    }

    /// The open cells that can be walked to from any of `starts`.
    pub(crate) fn reachable(&self, mut starts: Vec<Cell>) -> CellSet {
        let mut seen = CellSet::new(self.size);
        while let Some(cell) = starts.pop() {
            if seen.set(cell, true) {
                starts.extend(self.exits(cell));
            }
        }
        seen
    }

    pub(crate) fn wraps(&self) -> bool {
        self.wraps
    }

    pub(crate) fn open(&self) -> &CellSet {
        &self.open
    }

    pub(crate) fn walls(&self) -> &CellSet {
        &self.walls
    }

    pub(crate) fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    pub(crate) fn add_wall(&mut self, cell: Cell) {
        self.walls.set(cell, true);
        self.open.set(cell, false);
    }

    pub(crate) fn add_portals(&mut self, pair: [Cell; 2]) {
        self.portals.push(pair);
        for cell in pair {
            self.open.set(cell, false);
        }
    }

    fn twin(&self, cell: Cell) -> Option<Cell> {
        if self.portals.is_empty() || self.open.contains(cell) {
            return None;
        }
        let &[first, second] = self.portals.iter().find(|pair| pair.contains(&cell))?;
        Some(if cell == first { second } else { first })
    }
}
