//! The level editor's model: a setup being painted, its history, and what is wrong with it.

use super::{Flaw, Tool};
use crate::{
    game::Game,
    grid::{Board, Cell, Direction, Size},
    rules::{Goal, Map, Mark, Maze, Piece, Preset, Rules, Setup, description},
};

const MOST_UNDOS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Snapshot {
    /// Every key but the map.
    keys: Setup,
    map: Map,
}

pub(crate) struct Editor {
    level: Snapshot,
    undos: Vec<Snapshot>,
    redos: Vec<Snapshot>,
    stroke: Option<Stroke>,
}

/// One press and drag, which is one step of undo.
struct Stroke {
    tool: Tool,
    at: Cell,
    before: Snapshot,
    /// The snake being drawn, tail first.
    trail: Vec<Cell>,
}

impl Snapshot {
    fn of(setup: Setup) -> Self {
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
    fn follow_exits(&mut self, before: &Self) {
        let has_exit = |level: &Self| level.map.find(Mark::Piece(Piece::Exit)).next().is_some();
        match (has_exit(before), has_exit(self)) {
            (false, true) => self.keys.goal = Goal::Exit,
            (true, false) if self.keys.goal == Goal::Exit => self.keys.goal = Goal::Fill,
            _ => {}
        }
    }
}

impl Editor {
    pub fn new(setup: Setup) -> Self {
        Self { level: Snapshot::of(setup), undos: Vec::new(), redos: Vec::new(), stroke: None }
    }

    pub fn map(&self) -> &Map {
        &self.level.map
    }

    pub fn setup(&self) -> Setup {
        Setup { size: self.map().size(), map: Some(self.map().clone()), ..self.level.keys.clone() }
    }

    pub fn mode(&self) -> Preset {
        self.level.keys.mode
    }

    pub fn wraps(&self) -> bool {
        self.level.keys.wrap
    }

    /// The level as a description.
    pub fn text(&self) -> String {
        description::print(&self.setup())
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    /// Replaces the level, in a way that can be undone.
    pub fn load(&mut self, setup: Setup) {
        self.release();
        let before = std::mem::replace(&mut self.level, Snapshot::of(setup));
        self.remember(before);
    }

    /// Keeps the top left corner. A snake that would be cut goes whole.
    pub fn resize(&mut self, size: Size) {
        self.release();
        let before = self.level.clone();
        self.clear_snakes(|cell| !size.contains(cell));
        let old = std::mem::replace(&mut self.level.map, Map::new(size));
        for cell in size.cells().filter(|&cell| old.size().contains(cell)) {
            self.level.map.set(cell, old.get(cell));
        }
        self.level.keys.feed.retain(|&cell| size.contains(cell));
        self.level.follow_exits(&before);
        self.remember(before);
    }

    pub fn press(&mut self, tool: Tool, cell: Cell) {
        self.release();
        // A pointer may leave the board, and an undo may shrink it under the keyboard's cursor.
        let cell = self.map().size().nearest(cell);
        let tool = if tool.rubs_out(self.map().get(cell)) { Tool::Erase } else { tool };
        self.stroke = Some(Stroke { tool, at: cell, before: self.level.clone(), trail: Vec::new() });
        self.paint(tool, cell);
    }

    /// Paints every cell on the way to `target`, however fast the pointer went.
    pub fn drag(&mut self, target: Cell) {
        let target = self.map().size().nearest(target);
        while let Some(stroke) =
            self.stroke.as_mut().filter(|stroke| stroke.at != target && stroke.tool.is_brush())
        {
            let from = stroke.at;
            let Cell { x, y } = &mut stroke.at;
            let (along, goal) =
                if x.abs_diff(target.x) >= y.abs_diff(target.y) { (x, target.x) } else { (y, target.y) };
            *along = if *along < goal { *along + 1 } else { *along - 1 };
            let (tool, cell) = (stroke.tool, stroke.at);
            if tool == Tool::OneWay {
                self.draw_arrows(from, cell);
            } else {
                self.paint(tool, cell);
            }
        }
    }

    pub fn release(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.level.follow_exits(&stroke.before);
            self.remember(stroke.before);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self) {
        self.release();
        if let Some(level) = self.undos.pop() {
            self.redos.push(std::mem::replace(&mut self.level, level));
        }
    }

    pub fn redo(&mut self) {
        self.release();
        if let Some(level) = self.redos.pop() {
            self.undos.push(std::mem::replace(&mut self.level, level));
        }
    }

    pub fn flaw(&self) -> Option<Flaw> {
        Flaw::of(self.setup())
    }

    fn remember(&mut self, before: Snapshot) {
        if before != self.level {
            if self.undos.len() == MOST_UNDOS {
                self.undos.remove(0);
            }
            self.undos.push(before);
            self.redos.clear();
        }
    }

    fn paint(&mut self, tool: Tool, cell: Cell) {
        let mark = match tool {
            Tool::Snake => return self.draw_snake(cell),
            Tool::Erase => return self.clear(cell),
            Tool::Wall => Mark::Wall,
            Tool::Food => Mark::Food,
            Tool::Poison => Mark::Poison,
            Tool::Portal => {
                let with_ends = |ends| {
                    Mark::PORTAL_PAIRS.map(Mark::Portal).find(|&pair| self.map().find(pair).count() == ends)
                };
                let Some(pair) = with_ends(1).or_else(|| with_ends(0)) else { return };
                pair
            }
            _ => tool.piece_over(self.map().get(cell)).map_or(Mark::Open, Mark::Piece),
        };
        self.put(cell, mark);
    }

    /// One-ways point the way of the drag.
    fn draw_arrows(&mut self, from: Cell, to: Cell) {
        let ground = Board::new(self.map().size(), false);
        for way in Direction::ALL.into_iter().filter(|&way| ground.neighbour(from, way) == Some(to)) {
            self.put(from, Mark::Piece(Piece::OneWay(way)));
            self.put(to, Mark::Piece(Piece::OneWay(way)));
        }
    }

    /// A brush passes over a snake; only the eraser removes one.
    fn put(&mut self, cell: Cell, mark: Mark) {
        if !matches!(self.map().get(cell), Mark::Head(_) | Mark::Body(_)) {
            self.level.map.set(cell, mark);
        }
    }

    /// A drag draws player one from tail to head; a single press lays a short one there.
    fn draw_snake(&mut self, cell: Cell) {
        let Some(stroke) = &mut self.stroke else { return };
        // Dragging back along the snake shortens it.
        if let Some(met) = stroke.trail.iter().position(|&drawn| drawn == cell) {
            stroke.trail.truncate(met);
        }
        stroke.trail.push(cell);
        let trail = match stroke.trail[..] {
            [Cell { x, y }] if x >= 2 => vec![Cell::new(x - 2, y), Cell::new(x - 1, y), cell],
            [Cell { y, .. }] => (0..3).map(|x| Cell::new(x, y)).collect(),
            _ => stroke.trail.clone(),
        };
        self.level = stroke.before.clone();
        let old_head = self.map().find(Mark::Head(0)).next();
        old_head.into_iter().chain(trail.iter().copied()).for_each(|cell| self.clear(cell));
        let ground = Board::new(self.map().size(), false);
        for (index, &cell) in trail.iter().enumerate() {
            let leads_on = |&way: &Direction| {
                trail.get(index + 1).is_some_and(|&next| ground.neighbour(cell, way) == Some(next))
            };
            self.level
                .map
                .set(cell, Direction::ALL.into_iter().find(leads_on).map_or(Mark::Head(0), Mark::Body));
        }
    }

    /// Empties `cell`, and the whole of a snake that lies on it.
    fn clear(&mut self, cell: Cell) {
        if matches!(self.map().get(cell), Mark::Head(_) | Mark::Body(_)) {
            self.clear_snakes(|on| on == cell);
        }
        self.level.map.set(cell, Mark::Open);
    }

    /// Removes every snake that has a cell which `is_hit`.
    fn clear_snakes(&mut self, is_hit: impl Fn(Cell) -> bool) {
        let snakes = self.map().whole_snakes(self.level.keys.wrap).into_iter().flatten();
        for segment in snakes.filter(|snake| snake.iter().any(|segment| is_hit(segment.cell))).flatten() {
            self.level.map.set(segment.cell, Mark::Open);
        }
    }
}
