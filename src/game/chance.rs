use super::{Game, work};
use crate::grid::{Cell, CellSet, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Each use of chance has its own stream, so that turning one rule on doesn't move another's draws.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Food = 1,
    Maze = 2,
    Portals = 3,
    Bricks = 4,
    Bonus = 5,
    Poison = 6,
    Flee = 7,
    Bots = 8,
    Keys = 9,
    Plates = 10,
    Crates = 11,
    Arrows = 12,
    Patrols = 13,
}

/// The draws for one occasion. Frozen: every recorded run depends on them.
pub(crate) struct Chance(Xoshiro256PlusPlus);

impl Chance {
    /// How many cells are drawn from the whole board before the choice is narrowed.
    const CANDIDATES: usize = 32;
    const TRIES: usize = 96;

    /// The draws for a stream's `n`-th occasion depend on the seed and `n` alone.
    pub fn new(seed: u64, stream: Stream, n: u64) -> Self {
        // Mixing the seed first keeps neighbouring seeds from sharing draws at shifted `n`.
        let mixed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed ^ (stream as u64) << 56 ^ n))
    }

    /// A number under `bound`. rand's own ranges may change between its versions; this can't.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// A cell of `cells`, each as likely as any other.
    ///
    /// Candidates come from the whole board, so two games that differ only in where their snakes
    /// lie nearly always agree. A crowded board falls back on counting, which always ends.
    pub fn pick(&mut self, size: Size, cells: &CellSet) -> Option<Cell> {
        if cells.is_empty() {
            return None;
        }
        let mut candidates = (0..Self::CANDIDATES).map(|_| size.cell(self.below(size.area())));
        candidates.find(|&cell| cells.contains(cell)).or_else(|| cells.nth(self.below(cells.len())))
    }

    /// A cell of `cells` that `suits`, if a bounded number of draws finds one.
    pub fn try_for(&mut self, game: &Game, cells: &CellSet, suits: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        let draws = (0..Self::TRIES.min(4 * cells.len())).filter_map(|_| self.pick(cells.size(), cells));
        first_to_suit(game, draws, suits)
    }

    /// A cell of `cells` that `suits`, if there is any.
    pub fn pick_where(&mut self, game: &Game, cells: &CellSet, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let draws = (0..Self::CANDIDATES).filter_map(|_| self.pick(cells.size(), cells));
        first_to_suit(game, draws.chain(cells.iter()), &suits)
    }
}

fn first_to_suit(
    game: &Game,
    cells: impl Iterator<Item = Cell>,
    suits: &dyn Fn(Cell) -> bool,
) -> Option<Cell> {
    cells.inspect(|_| game.work.add(work::TRY)).find(|&cell| suits(cell))
}
