use super::tiles::{Mover, Patrol, Spot, Tile, Tiles};
use crate::{
    grid::{Board, Cell, CellSet, Direction},
    rules::Rules,
};

/// Something that lies on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Food,
    Poison,
    Bonus,
}

/// What is on each cell. Every change goes through here, which keeps the free cells up to date.
#[derive(Clone, Debug)]
pub(super) struct Ground {
    pub board: Board,
    pub tiles: Tiles,
    /// By [`Item`].
    items: [CellSet; 3],
    /// How many segments of living snakes lie on each cell.
    cover: Vec<u16>,
    /// Chance leaves alone the pockets that a map seals off.
    reachable: CellSet,
    free: CellSet,
    free_inner: CellSet,
}

impl Ground {
    pub fn new(board: Board, rules: &Rules, patrols_to_come: usize) -> Self {
        let layout = rules.layout();
        let size = board.size();
        let patrols =
            || rules.setup().pieces().filter_map(|(cell, piece)| Some((cell, piece.patrol_heading()?)));
        let mut tiles = Tiles::new(size, patrols().count() + patrols_to_come);
        rules.setup().pieces().for_each(|(cell, piece)| tiles.set(cell, Spot::of(piece)));
        patrols().for_each(|(cell, heading)| tiles.list_patrol(Patrol::new(cell, heading)));
        let mut ground = Self {
            board,
            tiles,
            items: [layout.foods.clone(), layout.poisons.clone(), CellSet::new(size)],
            cover: vec![0; size.area()],
            reachable: layout.reachable(),
            free: CellSet::new(size),
            free_inner: CellSet::new(size),
        };
        size.cells().for_each(|cell| ground.refresh(cell));
        layout.snakes.iter().flatten().for_each(|segment| ground.cover(segment.cell));
        ground
    }

    pub fn foods(&self) -> &CellSet {
        &self.items[Item::Food as usize]
    }

    pub fn poisons(&self) -> &CellSet {
        &self.items[Item::Poison as usize]
    }

    /// The cells that chance may put something on.
    pub fn free(&self) -> &CellSet {
        &self.free
    }

    /// The cells that chance may put food on.
    pub fn free_for_food(&self, margin: bool) -> &CellSet {
        if margin && !self.free_inner.is_empty() { &self.free_inner } else { &self.free }
    }

    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.board.open().contains(cell)
            && !self.is_covered(cell)
            && !self.has_item(cell)
            && !self.tiles.occupied().contains(cell)
    }

    pub fn has_item(&self, cell: Cell) -> bool {
        self.items.iter().any(|item| item.contains(cell))
    }

    pub fn is_covered(&self, cell: Cell) -> bool {
        self.cover[self.board.size().index(cell)] > 0
    }

    pub fn cover(&mut self, cell: Cell) {
        self.cover[self.board.size().index(cell)] += 1;
        self.refresh(cell);
    }

    pub fn uncover(&mut self, cell: Cell) {
        self.cover[self.board.size().index(cell)] -= 1;
        self.refresh(cell);
    }

    /// Takes the place of any food on `cell`, as a wall does.
    pub fn put(&mut self, item: Item, cell: Cell) {
        self.take(Item::Food, cell);
        self.items[item as usize].set(cell, true);
        self.refresh(cell);
    }

    /// Removes `item` from `cell`, and says whether it was there.
    pub fn take(&mut self, item: Item, cell: Cell) -> bool {
        let was_there = self.items[item as usize].set(cell, false);
        if was_there {
            self.refresh(cell);
        }
        was_there
    }

    pub fn build_wall(&mut self, cell: Cell) {
        self.take(Item::Food, cell);
        self.board.add_wall(cell);
        self.refresh(cell);
    }

    pub fn set_tile(&mut self, cell: Cell, tile: Option<Tile>) {
        self.tiles.set(cell, Spot { tile, ..self.tiles.get(cell) });
        self.refresh(cell);
    }

    pub fn set_mover(&mut self, cell: Cell, mover: Option<Mover>) {
        self.tiles.set(cell, Spot { mover, ..self.tiles.get(cell) });
        self.refresh(cell);
    }

    pub fn add_patrol(&mut self, cell: Cell, heading: Direction) {
        self.tiles.list_patrol(Patrol::new(cell, heading));
        self.set_mover(cell, Some(Mover::Patrol));
    }

    fn refresh(&mut self, cell: Cell) {
        let is_free = self.is_vacant(cell) && self.reachable.contains(cell);
        self.free.set(cell, is_free);
        self.free_inner.set(cell, is_free && !self.board.size().is_on_rim(cell));
    }
}
