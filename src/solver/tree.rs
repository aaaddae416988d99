//! The positions that a search has reached. A game takes kilobytes, so each is kept as the move that led to it,
//! and played again when it is wanted.

use crate::{game::Game, grid::Direction};

#[derive(Clone, Copy)]
pub(super) struct Node {
    parent: u32,
    way: Direction,
    /// Moves from the root.
    pub depth: u16,
    /// Its position has been reached in fewer moves since.
    pub is_superseded: bool,
}

#[derive(Default)]
pub(super) struct Tree {
    pub nodes: Vec<Node>,
    /// The nodes from the root to the last one visited, with their games. The next is seldom far off it.
    trail: Vec<(u32, Game)>,
}

impl Tree {
    /// Starts again from `game`. The nodes from before keep their numbers.
    pub fn add_root(&mut self, game: &Game) -> u32 {
        let root = self.nodes.len() as u32;
        self.nodes.push(Node { parent: root, way: Direction::Up, depth: 0, is_superseded: false });
        self.trail = vec![(root, game.clone())];
        root
    }

    pub fn add(&mut self, parent: u32, way: Direction) -> u32 {
        let depth = self.nodes[parent as usize].depth + 1;
        self.nodes.push(Node { parent, way, depth, is_superseded: false });
        self.nodes.len() as u32 - 1
    }

    /// The game at `node`. `play` makes one move.
    pub fn visit(&mut self, node: u32, play: impl Fn(&Game, Direction) -> Game) -> &Game {
        let (mut fork, mut branch) = (node, Vec::new());
        let depth = |node: u32| usize::from(self.nodes[node as usize].depth);
        while self.trail.get(depth(fork)).is_none_or(|(on_trail, _)| *on_trail != fork) {
            branch.push(fork);
            fork = self.nodes[fork as usize].parent;
        }
        self.trail.truncate(depth(fork) + 1);
        for node in branch.into_iter().rev() {
            let game = play(&self.trail[depth(node) - 1].1, self.nodes[node as usize].way);
            self.trail.push((node, game));
        }
        &self.trail[depth(node)].1
    }

    /// The moves from the root to `node`.
    pub fn moves_to(&self, node: u32) -> Vec<Direction> {
        let lineage = std::iter::successors(Some(self.nodes[node as usize]), |node| {
            (node.depth > 0).then(|| self.nodes[node.parent as usize])
        });
        let mut moves: Vec<_> = lineage.filter(|node| node.depth > 0).map(|node| node.way).collect();
        moves.reverse();
        moves
    }
}
