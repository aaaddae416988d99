//! The positions that a search has reached. A game takes kilobytes, so each is kept as the move that led to it,
//! and played again when it is wanted.

use crate::{game::Game, grid::Direction};

/// Far back on the trail, one game in this many is kept. The others are played again from it.
const SPACING: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Node {
    parent: u32,
    way: Direction,
    /// Moves from the root.
    pub depth: u16,
    /// Its position has been reached in fewer moves since.
    pub is_superseded: bool,
}

pub(super) struct Tree {
    pub nodes: Vec<Node>,
    /// The nodes from the root to the last one visited, with their games. The next is seldom far off it.
    trail: Vec<(u32, Option<Game>)>,
    /// How many games at the trail's end are all kept.
    recent: usize,
}

impl Tree {
    pub fn new(recent: usize) -> Self {
        Self { nodes: Vec::new(), trail: Vec::new(), recent }
    }

    /// Starts again from `game`. The nodes from before keep their numbers.
    pub fn add_root(&mut self, game: &Game) -> u32 {
        let root = self.nodes.len() as u32;
        self.nodes.push(Node { parent: root, way: Direction::Up, depth: 0, is_superseded: false });
        self.trail = vec![(root, Some(game.clone()))];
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
        while self.trail.get(depth(fork)).is_none_or(|(on_trail, game)| *on_trail != fork || game.is_none()) {
            branch.push(fork);
            fork = self.nodes[fork as usize].parent;
        }
        self.trail.truncate(depth(fork) + 1);
        for node in branch.into_iter().rev() {
            let game = play(self.last_game(), self.nodes[node as usize].way);
            self.trail.push((node, Some(game)));
            let left_behind = depth(node).saturating_sub(self.recent);
            if !left_behind.is_multiple_of(SPACING) {
                self.trail[left_behind].1 = None;
            }
        }
        self.last_game()
    }

    fn last_game(&self) -> &Game {
        self.trail.last().and_then(|(_, game)| game.as_ref()).expect("the trail ends in a game")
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

#[cfg(test)]
mod tests {
    use super::{Direction, Game, SPACING, Tree};
    use crate::game::step;

    #[test]
    fn a_long_trail_keeps_few_games_and_plays_the_others_again() {
        let play = |game: &Game, way| {
            let mut next = game.clone();
            step(&mut next, [Some(way), None, None, None]);
            next
        };
        let mut tree = Tree::new(10);
        let root = tree.add_root(&Game::new(&"edges: wrap\nbody: pass".parse().unwrap(), 1));
        (root..500).for_each(|parent| _ = tree.add(parent, Direction::Right));
        for node in [500, 100, 499, 0, 300] {
            assert_eq!(tree.visit(node, play).steps(), node);
            assert!(tree.trail.iter().filter(|(_, game)| game.is_some()).count() <= 11 + 500 / SPACING);
        }
    }
}
