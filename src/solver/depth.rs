//! How deep a puzzle is. `docs/levels.md` defines the measures.

use super::graph::Graph;

/// A dead end that is nearer than this is seen by anyone.
const FORESIGHT: usize = 6;
/// The wanderer gives up after so many times par.
const PATIENCE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Depth {
    pub par: u32,
    /// Moves off a shortest way that lose for good, and don't show it. This is the way with the fewest.
    pub traps: u32,
    /// The chance of a win for a player who avoids the dead ends in sight, and otherwise moves at random.
    pub wanderer: f64,
}

impl Depth {
    /// `None` if there is no way to win.
    pub fn of(graph: &Graph) -> Option<Self> {
        let par = graph.nodes[0].to_win?;
        let looks_safe = looks_safe(graph);
        Some(Self { par, traps: traps(graph, &looks_safe), wanderer: wanderer(graph, &looks_safe, par) })
    }
}

/// For each position, whether `FORESIGHT` more moves can be made from it, or a win comes sooner.
fn looks_safe(graph: &Graph) -> Vec<bool> {
    (0..FORESIGHT).fold(vec![true; graph.nodes.len()], |lasts, _| {
        graph.nodes.iter().map(|node| node.is_won || node.next().any(|next| lasts[next])).collect()
    })
}

fn traps(graph: &Graph, looks_safe: &[bool]) -> u32 {
    let nodes = &graph.nodes;
    let mut fewest = vec![0; nodes.len()];
    // Each move of a shortest way from the start leads to a later number.
    for (number, node) in nodes.iter().enumerate().rev() {
        let own = node.next().filter(|&next| nodes[next].to_win.is_none() && looks_safe[next]).count();
        let onward = node.next().filter(|&next| nodes[next].to_win.map(|left| left + 1) == node.to_win);
        fewest[number] = own as u32 + onward.map(|next| fewest[next]).min().unwrap_or(0);
    }
    fewest[0]
}

/// It is worked out, not sampled: the chance from each position, with one more move to spare each time round.
fn wanderer(graph: &Graph, looks_safe: &[bool], par: u32) -> f64 {
    let undecided = graph.nodes.iter().enumerate().filter(|(_, node)| node.to_win > Some(0));
    let choices: Vec<(usize, Vec<usize>)> = undecided
        .map(|(number, node)| (number, node.next().filter(|&next| looks_safe[next]).collect()))
        .collect();
    let mut chances: Vec<f64> = graph.nodes.iter().map(|node| f64::from(node.is_won)).collect();
    let mut before = chances.clone();
    for _ in 0..PATIENCE * par {
        std::mem::swap(&mut chances, &mut before);
        for (number, next) in &choices {
            chances[*number] = next.iter().map(|&next| before[next]).sum::<f64>() / next.len() as f64;
        }
    }
    chances[0]
}
