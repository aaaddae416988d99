//! Every position of a puzzle, and the moves between them.

use super::search::{Fingerprints, moves};
use crate::game::{Game, Outcome, Tile};
use std::collections::{HashMap, VecDeque};

/// Positions are numbered as a breadth-first search finds them, so the start is 0.
pub(crate) struct Graph {
    pub nodes: Vec<Node>,
}

pub(crate) struct Node {
    next: [u32; 3],
    move_count: u8,
    pub is_won: bool,
    /// The foods, keys and locks that are left. A player takes fewer for progress.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub errands: u16,
    /// The fewest moves to a win, if there is one.
    pub to_win: Option<u32>,
}

impl Node {
    fn of(game: &Game) -> Self {
        let pieces = game.spots().filter(|(_, spot)| matches!(spot.tile, Some(Tile::Key | Tile::Lock)));
        let (is_won, errands) =
            (game.outcome() == Some(Outcome::Won), game.food_cells().len() + pieces.count());
        Self { next: [0; 3], move_count: 0, is_won, errands: errands as u16, to_win: None }
    }

    /// The positions after each move that doesn't lose at once.
    pub fn next(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.next[..self.move_count.into()].iter().map(|&node| node as usize)
    }
}

impl Graph {
    /// `None` if more than `most` positions follow from `start`.
    pub fn of(start: &Game, most: usize) -> Option<Self> {
        let mut fingerprints = Fingerprints::default();
        let mut numbers = HashMap::from([(fingerprints.of(start), 0)]);
        let (mut nodes, mut waiting) = (vec![Node::of(start)], VecDeque::from([(0, start.clone())]));
        while let Some((number, game)) = waiting.pop_front() {
            for (_, next) in moves(&game) {
                let found = *numbers.entry(fingerprints.of(&next)).or_insert_with(|| {
                    nodes.push(Node::of(&next));
                    waiting.push_back((nodes.len() - 1, next));
                    nodes.len() as u32 - 1
                });
                let node = &mut nodes[number];
                node.next[usize::from(node.move_count)] = found;
                node.move_count += 1;
            }
            if nodes.len() > most {
                return None;
            }
        }
        count_back_from_wins(&mut nodes);
        Some(Self { nodes })
    }
}

fn count_back_from_wins(nodes: &mut [Node]) {
    let moves = nodes.iter().enumerate().flat_map(|(from, node)| node.next().map(move |to| (to, from)));
    let mut moves: Vec<_> = moves.collect();
    moves.sort_unstable();
    let wins = (0..nodes.len()).filter(|&node| nodes[node].is_won);
    let mut waiting: VecDeque<_> = wins.map(|node| (node, 0)).collect();
    while let Some((node, distance)) = waiting.pop_front() {
        if nodes[node].to_win.is_none() {
            nodes[node].to_win = Some(distance);
            let leading_here = moves[moves.partition_point(|&(to, _)| to < node)..].iter();
            waiting.extend(
                leading_here.take_while(|&&(to, _)| to == node).map(|&(_, from)| (from, distance + 1)),
            );
        }
    }
}
