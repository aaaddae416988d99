//! `portals`: pairs placed by the seed. [`Board::neighbour`] is what makes them work.

use crate::{
    game::{Chance, Stream},
    grid::Board,
    rules::Rules,
};

/// A portal's twin is the furthest of this many draws, so that the trip is worth taking.
const TWIN_DRAWS: usize = 4;

pub fn open(board: &mut Board, rules: &Rules, seed: u64) {
    let mut chance = Chance::new(seed, Stream::Portals, 0);
    // Validation has made sure that there are sites enough.
    let mut sites = rules.layout().portal_sites.clone();
    for _ in 0..rules.setup().portals {
        let first = sites.swap_remove(chance.below(sites.len()));
        let draws = (0..TWIN_DRAWS).map(|_| chance.below(sites.len()));
        let furthest = draws.max_by_key(|&site| sites[site].distance(first)).unwrap_or(0);
        board.add_portals([first, sites.swap_remove(furthest)]);
    }
}
