//! Trims a level that has been found, and makes it look built.

use super::{
    bar::Bar,
    changes::neighbour,
    clutter::clutter,
    measures::{Measures, idle_pieces, with_map},
};
use crate::{
    grid::{Cell, Direction, Size},
    rules::{Map, Mark, Setup},
};

const MOST_POSITIONS: usize = 20_000;

/// The same puzzle with its par set, on a map that is tidier and no larger than it needs to be.
pub(super) fn finished(level: &Setup, bar: &Bar) -> Setup {
    let par_of = |level: &Setup| Measures::of(level, MOST_POSITIONS).map(|measures| measures.depth.par);
    let (Some(mut map), Some(par)) = (level.map.clone(), par_of(level)) else { return level.clone() };
    let is_as_good = |map: &Map| {
        let level = with_map(level, map.clone());
        Measures::of(&level, MOST_POSITIONS).is_some_and(|new| new.depth.par == par && bar.is_met_by(&new))
            && idle_pieces(&level, par, MOST_POSITIONS).next().is_none()
    };
    let mut improve = |options: &dyn Fn(&Map) -> Vec<Map>| {
        while let Some(better) = options(&map).into_iter().find(is_as_good) {
            map = better;
        }
    };
    improve(&|map| tidier(map, level.gravity));
    improve(&|map| cropped(map, level.gravity));
    if level.gravity {
        improve(&|map| [filled(map), grounded(map)].concat());
    }
    Setup { par: u16::try_from(par).ok(), ..with_map(level, map) }
}

/// With a wall more or less, or a mirrored pair of them.
fn tidier(map: &Map, has_gravity: bool) -> Vec<Map> {
    let size = map.size();
    let strokes = size.cells().flat_map(|cell| [[cell, cell], [cell, size.mirrored(cell)]]);
    let painted = strokes.flat_map(|cells| [Mark::Open, Mark::Wall].map(|mark| painted(map, cells, mark)));
    painted.filter(|other| clutter(other, has_gravity) < clutter(map, has_gravity) - 0.001).collect()
}

fn painted(map: &Map, cells: impl IntoIterator<Item = Cell>, mark: Mark) -> Map {
    let mut painted = map.clone();
    painted.fill(cells.into_iter().filter(|&cell| matches!(map.get(cell), Mark::Open | Mark::Wall)), mark);
    painted
}

/// Without the row or column at one side, if that is all walls or all open. A view from above keeps its middle.
fn cropped(map: &Map, has_gravity: bool) -> Vec<Map> {
    let size = map.size();
    let crop = |side: Direction| {
        let (dx, dy) = side.offset();
        let smaller = Size::playable(
            (size.width - dx.unsigned_abs()).into(),
            (size.height - dy.unsigned_abs()).into(),
        )?;
        let rim = || size.cells().filter(|&cell| neighbour(map, cell, side).is_none());
        [Mark::Open, Mark::Wall].into_iter().find(|&mark| rim().all(|cell| map.get(cell) == mark))?;
        let mut cropped = Map::new(smaller);
        for cell in smaller.cells() {
            cropped.set(cell, map.get(Cell::new(cell.x + u8::from(dx < 0), cell.y + u8::from(dy < 0))));
        }
        Some(cropped)
    };
    let is_free = |side: &Direction| has_gravity || matches!(side, Direction::Up | Direction::Down);
    Direction::ALL.into_iter().filter(is_free).filter_map(crop).collect()
}

/// With a pillar under a wall that floats, down to the next wall or the drop.
fn grounded(map: &Map) -> Vec<Map> {
    let pillar = |wall: Cell| {
        let under = (1..map.size().height - wall.y).map(|rows| wall.below(rows));
        let gap: Vec<_> = under.take_while(|&cell| map.get(cell) != Mark::Wall).collect();
        let is_clear = !gap.is_empty() && gap.iter().all(|&cell| map.get(cell) == Mark::Open);
        is_clear.then(|| painted(map, gap, Mark::Wall))
    };
    map.find(Mark::Wall).filter_map(pillar).collect()
}

/// With one more layer of ground in a hollow, from side to side.
fn filled(map: &Map) -> Vec<Map> {
    let size = map.size();
    let is_ground = |cell: Cell| !size.contains(cell) || map.get(cell) == Mark::Wall;
    let layers = (0..size.height).rev().flat_map(|y| {
        let row: Vec<_> = (0..size.width).map(|x| Cell::new(x, y)).collect();
        row.split(|&cell| is_ground(cell)).map(Vec::from).collect::<Vec<_>>()
    });
    let is_hollow = |layer: &Vec<Cell>| {
        let lies_on_ground = |&cell: &Cell| map.get(cell) == Mark::Open && is_ground(cell.below(1));
        (1..size.width.into()).contains(&layer.len()) && layer.iter().all(lies_on_ground)
    };
    layers.filter(is_hollow).map(|layer| painted(map, layer, Mark::Wall)).collect()
}
