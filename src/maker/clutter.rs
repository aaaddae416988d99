//! How untidy a map looks.

use super::changes::neighbour;
use crate::{
    grid::{Cell, Direction},
    rules::{Map, Mark, Piece},
};

/// A side view looks best with a few solid shapes, and a view from above with walls that mirror each other.
pub(super) fn clutter(map: &Map, has_gravity: bool) -> f64 {
    let size = map.size();
    let is_wall = |cell: Option<Cell>| cell.is_some_and(|cell| map.get(cell) == Mark::Wall);
    let of_wall = |cell: Cell| {
        let beside = |way| neighbour(map, cell, way);
        let bare_sides =
            Direction::ALL.into_iter().filter(|&way| beside(way).is_some() && !is_wall(beside(way)));
        let meets_at_corner = |&way: &Direction| {
            let (aside, under) = (beside(way), beside(Direction::Down));
            !is_wall(aside) && !is_wall(under) && is_wall(under.and_then(|under| neighbour(map, under, way)))
        };
        let corners = [Direction::Left, Direction::Right].into_iter().filter(meets_at_corner);
        let is_odd = !has_gravity && map.get(size.mirrored(cell)) == Mark::Open;
        let per_side = if has_gravity { 0.06 } else { 0.015 };
        0.02 + per_side * bare_sides.count() as f64 + 0.15 * corners.count() as f64 + 0.7 * f64::from(is_odd)
    };
    let inner_exits =
        map.find(Mark::Piece(Piece::Exit)).filter(|&exit| !has_gravity && !size.is_on_rim(exit));
    map.find(Mark::Wall).map(of_wall).sum::<f64>() + 0.3 * inner_exits.count() as f64
}
