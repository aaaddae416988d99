//! All that the maker asks of a level.

use crate::{
    game::Game,
    grid::Cell,
    rules::{Map, Mark, Rules, Setup},
    solver::{Depth, Graph},
};
use std::{collections::HashSet, fmt};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Measures {
    pub depth: Depth,
    pub positions: usize,
    /// Whether it is won by always taking the quickest way to the next food, key or lock, and then to the exit.
    /// A level that has none of those has no such plan.
    pub yields_to_haste: bool,
}

impl Measures {
    /// `None` if the level can't be played or won, or has more than `most` positions.
    pub fn of(level: &Setup, most: usize) -> Option<Self> {
        let graph = graph(level, most)?;
        let depth = Depth::of(&graph)?;
        Some(Self {
            depth,
            positions: graph.nodes.len(),
            yields_to_haste: graph.nodes[0].errands > 0 && yields_to_haste(&graph),
        })
    }
}

impl fmt::Display for Measures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Depth { par, traps, wanderer } = self.depth;
        let haste = if self.yields_to_haste { "wins" } else { "fails" };
        let (percent, positions) = (100.0 * wanderer, self.positions);
        write!(f, "par {par}, traps {traps}, wanderer {percent:.4}%, haste {haste}, positions {positions}")
    }
}

fn graph(level: &Setup, most: usize) -> Option<Graph> {
    // A deadly move is left out either way, and `bump` would try each fall twice.
    let rules = Rules::new(Setup { bump: false, ..level.clone() }).ok()?;
    Graph::of(&Game::new(&rules, level.seed.unwrap_or_default()), most)
}

fn yields_to_haste(graph: &Graph) -> bool {
    let (nodes, mut tried, mut stages) = (&graph.nodes, HashSet::new(), vec![0]);
    while let Some(start) = stages.pop() {
        if nodes[start].is_won {
            return true;
        }
        let is_progress = |&node: &usize| nodes[node].is_won || nodes[node].errands < nodes[start].errands;
        let (mut seen, mut front) = (HashSet::new(), vec![start]);
        while !front.is_empty() && !front.iter().any(is_progress) {
            front =
                front.iter().flat_map(|&node| nodes[node].next()).filter(|&next| seen.insert(next)).collect();
        }
        let arrivals = front.into_iter().filter(is_progress);
        stages.extend(arrivals.filter(|&node| nodes[node].to_win.is_some() && tried.insert(node)));
    }
    false
}

/// The foods and pieces that the level has the same `par` without, or with a wall in their place.
pub(crate) fn idle_pieces(level: &Setup, par: u32, most: usize) -> impl Iterator<Item = Cell> {
    let is_idle = move |&(map, cell): &(&Map, Cell)| {
        let mark = map.get(cell);
        let is_piece = !matches!(mark, Mark::Open | Mark::Wall | Mark::Head(_) | Mark::Body(_));
        let keeps_par = |stand_in| {
            let mut changed = map.clone();
            // A portal goes with its twin.
            changed.fill(
                map.find(mark).filter(|&other| other == cell || matches!(mark, Mark::Portal(_))),
                stand_in,
            );
            graph(&with_map(level, changed), most).is_some_and(|graph| graph.nodes[0].to_win == Some(par))
        };
        is_piece && (keeps_par(Mark::Open) || mark != Mark::Food && keeps_par(Mark::Wall))
    };
    let cells = level.map.iter().flat_map(|map| map.size().cells().map(move |cell| (map, cell)));
    cells.filter(is_idle).map(|(_, cell)| cell)
}

pub(crate) fn with_map(level: &Setup, map: Map) -> Setup {
    Setup { map: Some(map), ..level.clone() }
}
