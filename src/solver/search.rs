//! A* over positions. Without an [`Estimate`] it is a breadth-first search.

use super::{Solution, estimate::Estimate, tree::Tree};
use crate::{
    game::{Game, Outcome, Turns, step},
    grid::Direction,
    pilot::rival_turn,
};
use std::{
    collections::{HashMap, hash_map::Entry},
    hash::{DefaultHasher, Hasher},
};

/// These take about 70 MB.
const MOST_POSITIONS: usize = 1_500_000;
/// A move costs more on a large board, so positions × cells is limited too.
const MOST_CELLS_SEARCHED: usize = 400_000_000;
/// A rival's turn costs about as much as this many moves.
const RIVAL_COST: usize = 30;
/// A game is kept for each of the last moves of the line being tried: as many as make this many cells × snakes.
const MOST_CELLS_KEPT: usize = 4_000_000;
const MOST_MOVES: usize = 10_000;

/// The fewest moves with which player one wins from here, against the rivals as the page plays them.
///
/// It gives up after 1,500,000 positions, sooner on a large board or with rivals, and at once with several players.
/// It looks for no win of more than 10,000 moves.
///
/// ```
/// use snake::{Game, solve};
///
/// let rules = "goal: exit\n>A.*\n....\n##.#\n@...".parse()?;
/// assert_eq!(solve(&Game::new(&rules, 1)).to_string(), "solved 8 RRDLDDLL");
/// # Ok::<(), snake::RulesError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    Search::new(game).solve(game)
}

/// Searches from several positions of one game. Those that it has found to be lost are not searched again.
pub(crate) struct Search {
    estimate: Option<Estimate>,
    tree: Tree,
    /// The node of each position, by a 64-bit hash. At the limit, two share one in one search of 16 million.
    seen: HashMap<u64, u32>,
    most_positions: usize,
    fingerprints: Fingerprints,
}

impl Search {
    /// For positions that follow from `start`.
    pub fn new(start: &Game) -> Self {
        let (cells, setup) = (start.board().size().area(), start.setup());
        Self {
            estimate: Estimate::new(start),
            tree: Tree::new(MOST_CELLS_KEPT / cells / setup.snake_count()),
            seen: HashMap::new(),
            most_positions: MOST_POSITIONS.min(MOST_CELLS_SEARCHED / cells)
                / (1 + RIVAL_COST * usize::from(setup.rivals)),
            fingerprints: Fingerprints::default(),
        }
    }

    /// Ask again only after [`Solution::Impossible`].
    pub fn solve(&mut self, start: &Game) -> Solution {
        match start.outcome() {
            Some(Outcome::Won) => return Solution::Solved(Vec::new()),
            Some(Outcome::Over) => return Solution::Impossible,
            None if start.setup().players > 1 => return Solution::Unknown,
            None => {}
        }
        let (root, fingerprint) = (self.tree.add_root(start), self.fingerprints.of(start));
        if self.seen.insert(fingerprint, root).is_some() {
            return Solution::Impossible;
        }
        // The nodes to try, by the fewest moves that a win through them can take.
        let mut waiting = vec![vec![root]];
        for fewest in 0..=MOST_MOVES {
            while let Some(node) = waiting.get_mut(fewest).and_then(Vec::pop) {
                if self.tree.nodes.len() > self.most_positions {
                    return Solution::Unknown;
                }
                for (way, game) in self.moves_from(node) {
                    if game.outcome() == Some(Outcome::Won) {
                        let win = self.tree.add(node, way);
                        return Solution::Solved(self.tree.moves_to(win));
                    }
                    if let Some((child, fewest)) = self.reach(root, node, way, &game) {
                        waiting.resize(waiting.len().max(fewest + 1), Vec::new());
                        waiting[fewest].push(child);
                    }
                }
            }
        }
        if waiting.iter().all(Vec::is_empty) { Solution::Impossible } else { Solution::Unknown }
    }

    /// How many it has looked at.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn positions(&self) -> usize {
        self.seen.len()
    }

    /// The moves that don't lose. Straight on comes last and so is tried first, which makes for few turns.
    fn moves_from(&mut self, node: u32) -> Vec<(Direction, Game)> {
        if self.tree.nodes[node as usize].is_superseded {
            return Vec::new();
        }
        moves(self.tree.visit(node, after_move)).rev().collect()
    }

    /// Adds `game` to the tree, unless it is known or hopeless. Gives the fewest moves of a win through it.
    fn reach(&mut self, root: u32, parent: u32, way: Direction, game: &Game) -> Option<(u32, usize)> {
        let moves_left = self.estimate.as_ref().map_or(Some(1), |estimate| estimate.moves_left(game))?;
        let (depth, fingerprint) = (self.tree.nodes[parent as usize].depth + 1, self.fingerprints.of(game));
        let entry = self.seen.entry(fingerprint);
        if let Entry::Occupied(known) = &entry {
            let (is_lost, known) = (*known.get() < root, &mut self.tree.nodes[*known.get() as usize]);
            if is_lost || known.depth <= depth {
                return None;
            }
            known.is_superseded = true;
        }
        let node = *entry.insert_entry(self.tree.add(parent, way)).get();
        Some((node, usize::from(depth) + moves_left as usize))
    }
}

/// Hashes positions, in a buffer that it keeps.
#[derive(Default)]
pub(super) struct Fingerprints(Vec<u8>);

impl Fingerprints {
    pub fn of(&mut self, game: &Game) -> u64 {
        self.0.clear();
        game.write_position(&mut self.0);
        let mut hasher = DefaultHasher::new();
        hasher.write(&self.0);
        hasher.finish()
    }
}

/// Player one's move, and the rivals' with it.
pub(crate) fn turns_with(game: &Game, way: Direction) -> Turns {
    std::array::from_fn(
        |snake| if snake == 0 { Some(way) } else { rival_turn(game, snake, game.setup().strength) },
    )
}

pub(crate) fn after_move(game: &Game, way: Direction) -> Game {
    let mut next = game.clone();
    step(&mut next, turns_with(game, way));
    next
}

/// Whether `bump` refuses every move, but for a hop that gravity takes back.
pub(crate) fn is_stuck(game: &Game) -> bool {
    let goes_nowhere = |way| after_move(game, way).snakes()[0].cells().eq(game.snakes()[0].cells());
    game.setup().bump && game.outcome().is_none() && ways_on(game).all(goes_nowhere)
}

/// The moves that are made and don't lose, and the game after each.
pub(super) fn moves(game: &Game) -> impl DoubleEndedIterator<Item = (Direction, Game)> {
    let games = ways_on(game).map(|way| (way, after_move(game, way)));
    games.filter(|(_, next)| next.steps() > game.steps() && next.outcome() != Some(Outcome::Over))
}

/// Leaves out the ways that a lone snake is sure to crash on, which saves copying the game.
fn ways_on(game: &Game) -> impl DoubleEndedIterator<Item = Direction> {
    let snake = &game.snakes()[0];
    let is_open = move |&way: &Direction| {
        game.may_leave(snake.head(), way) && (game.snakes().len() > 1 || !game.is_blocked(0, way))
    };
    snake.heading().onward().into_iter().filter(is_open)
}
