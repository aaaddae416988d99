//! How many moves a win takes at least: the shortest tour of the foods that ends at an exit, for a head with no
//! body, among walls, portals, one-ways and locks that have no key.

use std::collections::VecDeque;

use crate::{
    game::{Game, Tile},
    grid::{Cell, Direction},
    rules::{Goal, Key, Setup},
};

/// The table of tours doubles with each food. Any more are left out of it.
const MOST_TOURED: usize = 12;
const NO_WAY: u32 = u32::MAX;

/// With other values than the usual for these alone, a win takes a head on each food and then on an exit.
const HARMLESS_KEYS: [Key; 22] = [
    Key::Mode,
    Key::Name,
    Key::About,
    Key::Par,
    Key::Stars,
    Key::Board,
    Key::Seed,
    Key::Tick,
    Key::Bump,
    Key::Speedup,
    Key::Grace,
    Key::Length,
    Key::Start,
    Key::Grow,
    Key::Foods,
    Key::Feed,
    Key::Margin,
    Key::Edges,
    Key::Tail,
    Key::Goal,
    Key::Portals,
    Key::Dark,
];

pub(super) struct Estimate {
    /// Each food, and the steps to it from each cell.
    foods: Vec<(Cell, Vec<u32>)>,
    to_exit: Vec<u32>,
    /// By a set of foods and then by one of them: the steps from it through the others to an exit.
    tours: Vec<[u32; MOST_TOURED]>,
}

impl Estimate {
    /// For any position that follows from `game`. `None` where the rules allow no estimate.
    pub fn new(game: &Game) -> Option<Self> {
        let (setup, usual) = (game.setup(), Setup::default());
        let is_harmless = |key: &Key| HARMLESS_KEYS.contains(key) || setup.get(*key) == usual.get(*key);
        if setup.goal != Goal::Exit || !Key::ALL.iter().all(is_harmless) {
            return None;
        }
        let foods = game.foods().take(MOST_TOURED).map(|food| (food, steps_to(game, [food]))).collect();
        let mut estimate =
            Self { foods, to_exit: steps_to(game, game.cells_of(Tile::Exit)), tours: Vec::new() };
        for set in 0..1_usize << estimate.foods.len() {
            let tour = |first: usize| match set & 1 << first {
                0 => NO_WAY,
                member => estimate.tour(game.board().size().index(estimate.foods[first].0), set - member),
            };
            estimate.tours.push(std::array::from_fn(tour));
        }
        Some(estimate)
    }

    /// `None` if there is no way at all.
    pub fn moves_left(&self, game: &Game) -> Option<u32> {
        let left = self.foods.iter().enumerate().filter(|(_, (food, _))| game.food_cells().contains(*food));
        let set = left.map(|(index, _)| 1 << index).sum();
        let tour = self.tour(game.board().size().index(game.snakes()[0].head()), set);
        (tour != NO_WAY).then(|| tour.max(game.food_cells().len() as u32 + 1))
    }

    fn tour(&self, from: usize, set: usize) -> u32 {
        let firsts = self.foods.iter().enumerate().filter(|(first, _)| set & 1 << first != 0);
        let tours = firsts.map(|(first, (_, steps))| steps[from].saturating_add(self.tours[set][first]));
        tours.min().unwrap_or(self.to_exit[from])
    }
}

/// The steps from each cell to the nearest of `targets`.
fn steps_to(game: &Game, targets: impl IntoIterator<Item = Cell>) -> Vec<u32> {
    let size = game.board().size();
    let has_keys = game.snakes()[0].keys() > 0 || game.cells_of(Tile::Key).next().is_some();
    let mut steps = vec![NO_WAY; size.area()];
    let mut queue: VecDeque<_> = targets.into_iter().map(|target| (target, 0)).collect();
    while let Some((cell, distance)) = queue.pop_front() {
        if steps[size.index(cell)] == NO_WAY && (has_keys || game.tile(cell) != Some(Tile::Lock)) {
            steps[size.index(cell)] = distance;
            // Every move can be walked backwards.
            let before = |way: Direction| {
                let from = game.board().exit(cell, way.opposite())?;
                (game.may_leave(from, way) && game.may_leave(cell, way)).then_some((from, distance + 1))
            };
            queue.extend(Direction::ALL.into_iter().filter_map(before));
        }
    }
    steps
}
