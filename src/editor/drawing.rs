//! A level at one moment of its history, and what each tool makes of it.

use super::Tool;
use crate::{
    game::Game,
    grid::{Board, Cell, Direction, Size},
    rules::{Goal, Map, Mark, Maze, Piece, Rules, Setup},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Drawing {
    /// Every key but the map.
    pub keys: Setup,
    pub map: Map,
}

impl Drawing {
    pub fn of(setup: Setup) -> Self {
        // A description without a map is drawn out, less what chance adds to every game anew.
        let fixed =
            || Rules::new(Setup { portals: 0, poison: false, locks: false, boxes: false, ..setup.clone() });
        let map = setup.map.clone().unwrap_or_else(|| match fixed() {
            Ok(rules) => Game::new(&rules, setup.seed.unwrap_or(0)).to_map(),
            Err(_) => Map::new(setup.size),
        });
        // Once the snake is drawn, the map says where it starts.
        let start = setup.start.filter(|_| map.find(Mark::Head(0)).next().is_none());
        Self { keys: Setup { map: None, maze: Maze::None, start, fit: false, ..setup }, map }
    }

    /// An exit and the goal of reaching it work only together, so they come and go together.
    pub fn follow_exits(&mut self, before: &Self) {
        let has_exit = |level: &Self| level.map.find(Mark::Piece(Piece::Exit)).next().is_some();
        match (has_exit(before), has_exit(self)) {
            (false, true) => self.keys.goal = Goal::Exit,
            (true, false) if self.keys.goal == Goal::Exit => self.keys.goal = Goal::Fill,
            _ => {}
        }
    }

    /// Drops a par and stars that were found for `before`, unless this plays as that did. Says whether it did.
    pub fn drop_stale_targets(&mut self, before: &Self) -> bool {
        let targets = |level: &Self| (level.keys.par, level.keys.stars);
        let rules = |level: &Self| Setup {
            name: String::new(),
            about: String::new(),
            size: level.map.size(),
            ..level.keys.clone()
        };
        let are_old = targets(self) == targets(before) && targets(self) != (None, None);
        let are_stale = are_old && (self.map != before.map || rules(self) != rules(before));
        if are_stale {
            (self.keys.par, self.keys.stars) = (None, None);
        }
        are_stale
    }

    /// Keeps the top left corner. A snake that would be cut goes whole.
    pub fn resized(&self, size: Size) -> Self {
        let mut old = self.clone();
        old.clear_snakes(|cell| !size.contains(cell));
        let mut new = Self { keys: old.keys, map: Map::new(size) };
        for cell in size.cells().filter(|&cell| old.map.size().contains(cell)) {
            new.map.set(cell, old.map.get(cell));
        }
        new.keys.feed.retain(|&cell| size.contains(cell));
        new.follow_exits(self);
        new
    }

    /// Moves what is at `from` to `to`, and all else with it. Nothing is lost: it goes round the edges.
    pub fn shifted(&self, from: Cell, to: Cell) -> Self {
        let size = self.map.size();
        let along = |at: u8, from: u8, to: u8, side: u8| {
            (i32::from(at) + i32::from(to) - i32::from(from)).rem_euclid(side.into()) as u8
        };
        let moved = |cell: Cell| {
            Cell::new(along(cell.x, from.x, to.x, size.width), along(cell.y, from.y, to.y, size.height))
        };
        let mut new = self.clone();
        size.cells().for_each(|cell| new.map.set(moved(cell), self.map.get(cell)));
        new.keys.feed.iter_mut().chain(&mut new.keys.start).for_each(|cell| *cell = moved(*cell));
        new
    }

    /// For the tools that work on one cell at a time.
    pub fn paint(&mut self, tool: Tool, cell: Cell) {
        let mark = match tool {
            Tool::Erase => return self.clear(cell),
            Tool::Wall => Mark::Wall,
            Tool::Food => Mark::Food,
            Tool::Poison => Mark::Poison,
            Tool::Portal => {
                let with_ends = |ends| {
                    Mark::PORTAL_PAIRS.map(Mark::Portal).find(|&pair| self.map.find(pair).count() == ends)
                };
                let Some(pair) = with_ends(1).or_else(|| with_ends(0)) else { return };
                pair
            }
            _ => tool.piece_over(self.map.get(cell)).map_or(Mark::Open, Mark::Piece),
        };
        self.put(cell, mark);
    }

    /// One-ways point the way of the drag.
    pub fn draw_arrows(&mut self, from: Cell, to: Cell) {
        if let Some(way) = self.way(from, to) {
            self.put(from, Mark::Piece(Piece::OneWay(way)));
            self.put(to, Mark::Piece(Piece::OneWay(way)));
        }
    }

    /// Lays player one along `trail`, tail first. A single cell gets a short snake.
    pub fn draw_snake(&mut self, trail: &[Cell]) {
        let trail = match *trail {
            [Cell { x, y }] => (0..3).map(|segment| Cell::new(x.saturating_sub(2) + segment, y)).collect(),
            _ => trail.to_vec(),
        };
        let old_head = self.map.find(Mark::Head(0)).next();
        old_head.into_iter().chain(trail.iter().copied()).for_each(|cell| self.clear(cell));
        for (index, &cell) in trail.iter().enumerate() {
            let way = trail.get(index + 1).and_then(|&next| self.way(cell, next));
            self.map.set(cell, way.map_or(Mark::Head(0), Mark::Body));
        }
    }

    /// Empties `cell`, and the whole of a snake that lies on it.
    pub fn clear(&mut self, cell: Cell) {
        if matches!(self.map.get(cell), Mark::Head(_) | Mark::Body(_)) {
            self.clear_snakes(|on| on == cell);
        }
        self.map.set(cell, Mark::Open);
    }

    /// A brush passes over a snake; only the eraser removes one.
    fn put(&mut self, cell: Cell, mark: Mark) {
        if !matches!(self.map.get(cell), Mark::Head(_) | Mark::Body(_)) {
            self.map.set(cell, mark);
        }
    }

    fn way(&self, from: Cell, to: Cell) -> Option<Direction> {
        let ground = Board::new(self.map.size(), false);
        Direction::ALL.into_iter().find(|&way| ground.neighbour(from, way) == Some(to))
    }

    /// Removes every snake that has a cell which `is_hit`.
    fn clear_snakes(&mut self, is_hit: impl Fn(Cell) -> bool) {
        let snakes = self.map.whole_snakes(self.keys.wrap).into_iter().flatten();
        for segment in snakes.filter(|snake| snake.iter().any(|segment| is_hit(segment.cell))).flatten() {
            self.map.set(segment.cell, Mark::Open);
        }
    }
}
