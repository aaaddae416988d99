//! A race against runs that have been played.

use super::{Activity, Ghost, Session};
use crate::{
    formats::Name,
    game::{Game, Run},
    store::Entry,
};
use std::cmp::Ordering;

impl Session {
    /// Adds `runs` to race against, if there are any. The player steers, even if the pilot made those.
    pub fn racing(self, runs: Vec<(Option<Name>, Run)>) -> Self {
        let mut ghosts = Vec::new();
        for (name, run) in runs {
            let better = ghosts.partition_point(|ghost: &Ghost| rank(ghost.run.game()) >= rank(run.game()));
            ghosts.insert(better, Ghost { name, shown: run.game_at(self.run.game().steps()), run, fell: 0 });
        }
        if ghosts.is_empty() { self } else { Self { activity: Activity::Race(ghosts), pilot: None, ..self } }
    }

    pub fn ghosts(&self) -> &[Ghost] {
        if let Activity::Race(ghosts) = &self.activity { ghosts } else { &[] }
    }

    /// The one to beat.
    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghosts().first()
    }

    /// In a puzzle a ghost would give the answer away.
    pub fn ghosts_on_show(&self) -> &[Ghost] {
        if self.is_puzzle() { &[] } else { self.ghosts() }
    }

    pub fn hides_a_way(&self) -> bool {
        self.is_puzzle() && self.ghost().is_some()
    }

    /// How this run ranks against the whole of the ghost's.
    pub fn race_result(&self) -> Option<Ordering> {
        Some(rank(self.game()).cmp(&rank(self.ghost()?.run.game())))
    }

    /// Among the whole of the ghosts' runs, from 1.
    pub fn place_in_race(&self) -> usize {
        1 + self.ghosts().iter().filter(|ghost| rank(ghost.run.game()) > rank(self.game())).count()
    }
}

fn rank(game: &Game) -> [u64; 3] {
    Entry::of(game, 0, 0).rank(game.setup().goal.ranks_by_time())
}
