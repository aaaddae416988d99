//! A daily puzzle as a line of `assets/puzzles.txt`: its par, its map, and any other keys.

use crate::rules::{Goal, Key, Map, Setup};

impl Setup {
    /// A level with no clock, and an exit to reach.
    pub fn puzzle(map: Map) -> Self {
        Self { goal: Goal::Exit, tick: None, bump: true, seed: Some(1), map: Some(map), ..Self::default() }
    }
}

/// `12 >A.*/..../##.#/@... gravity=on`.
pub(crate) fn puzzle_line(puzzle: &Setup) -> String {
    let rows = puzzle.map.iter().map(|map| map.to_string().trim_end().replace('\n', "/"));
    let keys = [Key::Grow, Key::Gravity].into_iter().filter(|&key| puzzle.get(key) != Setup::default().get(key));
    let keys = keys.map(|key| format!("{}={}", key.name(), puzzle.get(key)));
    [puzzle.get(Key::Par)].into_iter().chain(rows).chain(keys).collect::<Vec<_>>().join(" ")
}
