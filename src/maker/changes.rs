//! Random maps, and small random changes to one. What comes out need not be playable.

use crate::{
    game::Chance,
    grid::{Cell, Direction},
    rules::{Map, Mark, Piece},
};

pub(super) struct Changes {
    pub chance: Chance,
    pub has_gravity: bool,
}

impl Changes {
    /// A map with the size, the pieces and the length of snake that `sketch` has, and all else new.
    pub fn scattered(&mut self, sketch: &Map) -> Map {
        let mut map = Map::new(sketch.size());
        (0..map.size().area() / 9).for_each(|_| self.paint_walls(&mut map, Mark::Wall));
        self.lay_snake(&mut map, snake_cells(sketch).len());
        for cell in piece_cells(sketch) {
            self.drop_in(&mut map, sketch.get(cell));
        }
        map
    }

    pub fn changed(&mut self, map: &Map) -> Map {
        let mut map = map.clone();
        // A second change now and then gets the search over a ridge.
        for _ in 0..1 + usize::from(self.chance.below(4) == 0) {
            match self.chance.below(12) {
                0..3 => self.paint_walls(&mut map, Mark::Wall),
                3..5 => self.move_wall(&mut map, false),
                5..7 => self.move_wall(&mut map, true),
                7..11 => self.move_piece(&mut map),
                _ => {
                    let snake = snake_cells(&map);
                    map.fill(snake.iter().copied(), Mark::Open);
                    self.lay_snake(&mut map, snake.len());
                }
            }
        }
        map
    }

    fn paint_walls(&mut self, map: &mut Map, mark: Mark) {
        if let Some(cell) = self.any(map, Mark::Open) {
            self.paint(map, cell, mark);
        }
    }

    fn move_wall(&mut self, map: &mut Map, puts_back: bool) {
        let Some(cell) = self.any(map, Mark::Wall) else { return };
        self.paint(map, cell, Mark::Open);
        if let Some(beside) = self.beside(map, cell).filter(|_| puts_back) {
            self.paint(map, beside, Mark::Wall);
        }
    }

    /// Seen from above, walls come in mirrored pairs, which look meant.
    fn paint(&mut self, map: &mut Map, cell: Cell, mark: Mark) {
        let twin = (!self.has_gravity && self.chance.below(10) > 0).then(|| map.size().mirrored(cell));
        for cell in [cell].into_iter().chain(twin) {
            if matches!(map.get(cell), Mark::Open | Mark::Wall) {
                map.set(cell, mark);
            }
        }
    }

    fn move_piece(&mut self, map: &mut Map) {
        let Some(cell) = self.one_of(&piece_cells(map)) else { return };
        let mark = match map.get(cell) {
            Mark::Piece(Piece::OneWay(_)) => Mark::Piece(Piece::OneWay(self.way())),
            mark => mark,
        };
        map.set(cell, Mark::Open);
        match self.beside(map, cell).filter(|_| self.chance.below(2) == 0) {
            Some(beside) if matches!(map.get(beside), Mark::Open | Mark::Wall) => {
                map.set(cell, map.get(beside));
                map.set(beside, mark);
            }
            _ => self.drop_in(map, mark),
        }
    }

    fn drop_in(&mut self, map: &mut Map, mark: Mark) {
        let is_heavy = self.has_gravity && mark.piece().is_some_and(Piece::has_box);
        let cell = if is_heavy { self.ledge(map) } else { self.any(map, Mark::Open) };
        map.fill(cell, mark);
    }

    /// From the tail on, and mostly straight.
    fn lay_snake(&mut self, map: &mut Map, length: usize) {
        let tail = if self.has_gravity { self.ledge(map) } else { self.any(map, Mark::Open) };
        let (Some(mut cell), mut way) = (tail, self.way()) else { return };
        for _ in 1..length {
            if self.chance.below(4) == 0 {
                way = self.way();
            }
            map.set(cell, Mark::Body(way));
            let Some(next) = neighbour(map, cell, way).filter(|&next| map.get(next) == Mark::Open) else {
                return;
            };
            cell = next;
        }
        map.set(cell, Mark::Head(0));
    }

    fn ledge(&mut self, map: &Map) -> Option<Cell> {
        let is_ledge = |&cell: &Cell| {
            neighbour(map, cell, Direction::Down).is_some_and(|under| map.get(under) == Mark::Wall)
        };
        self.one_of(&map.find(Mark::Open).filter(is_ledge).collect::<Vec<_>>())
    }

    fn beside(&mut self, map: &Map, cell: Cell) -> Option<Cell> {
        neighbour(map, cell, self.way())
    }

    fn any(&mut self, map: &Map, mark: Mark) -> Option<Cell> {
        self.one_of(&map.find(mark).collect::<Vec<_>>())
    }

    fn one_of(&mut self, cells: &[Cell]) -> Option<Cell> {
        cells.get(self.chance.below(cells.len())).copied()
    }

    fn way(&mut self) -> Direction {
        Direction::ALL[self.chance.below(4)]
    }
}

pub(super) fn neighbour(map: &Map, cell: Cell, way: Direction) -> Option<Cell> {
    let (dx, dy) = way.offset();
    let next = Cell::new(cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?);
    map.size().contains(next).then_some(next)
}

fn snake_cells(map: &Map) -> Vec<Cell> {
    map.size().cells().filter(|&cell| matches!(map.get(cell), Mark::Head(_) | Mark::Body(_))).collect()
}

fn piece_cells(map: &Map) -> Vec<Cell> {
    let is_piece = |mark| matches!(mark, Mark::Food | Mark::Poison | Mark::Portal(_) | Mark::Piece(_));
    map.size().cells().filter(|&cell| is_piece(map.get(cell))).collect()
}
