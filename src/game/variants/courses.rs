//! `courses`: the foods come together in a heap, and the next heap waits until the last crumb has gone.

use crate::{
    game::{Chance, Game},
    grid::{Cell, CellSet},
};

/// A heap that is this hard to add to is hemmed in, and the rest of the course starts another.
const TRIES: usize = 32;

pub fn is_unfinished(game: &Game) -> bool {
    game.setup().courses && !game.food_cells().is_empty()
}

/// One of `cells` that touches the heap being served.
pub fn beside_heap(game: &Game, cells: &CellSet, chance: &mut Chance) -> Option<Cell> {
    let heap = game.food_cells();
    (0..if is_unfinished(game) { TRIES } else { 0 }).find_map(|_| {
        let ring = game.board().ring(heap.nth(chance.below(heap.len()))?);
        ring[chance.below(ring.len())].filter(|&cell| cells.contains(cell))
    })
}
