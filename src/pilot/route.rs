//! The best route found so far, and the search for a better one.
//!
//! The shortest route is seldom the best, for the body stays where the route lays it and is in the
//! way of the next several foods. So a route is also judged by the position that it leaves.

use super::{
    draft::{Drafter, Errand},
    lanes::{Lanes, Node},
    position::Position,
};
use crate::game::Chance;

const DRAFTS_PER_ROUND: usize = 8;
/// How many steps longer than the route a draft may be.
const DETOUR: usize = 24;
/// Rounds try horizons this near to the length of the route.
const LEEWAY: usize = 6;
/// Rounds try every tidiness under this.
const TIDINESS: usize = 10;

// The parts of a route's cost.
/// For each step to this food.
const STEP: usize = 16;
/// For each step to the next food, on average.
const NEXT_STEP: usize = 11;
/// For [`Position::roughness`], per cell of the board.
const ROUGHNESS: usize = 32;
/// A draft that would have to cut the next food's cost to under this many eighths isn't measured.
const HOPE: usize = 6;

/// A way to the food after which the position is whole.
#[derive(Clone, Debug, Default)]
pub(super) struct Route {
    /// From the node after the head. Empty until one is found.
    pub nodes: Vec<Node>,
    /// What it costs to be left with a body of that shape.
    shape_cost: usize,
    /// What the next food is expected to cost.
    next_cost: usize,
}

impl Route {
    /// Tries `rounds` sets of drafts. Only if `is_steady` may they count on the tail's moving.
    pub fn improve(&mut self, errand: &Errand, is_steady: bool, rounds: usize, chance: &mut Chance) {
        let area = errand.lanes.area();
        for round in 0..rounds {
            let horizon = match self.nodes.len() {
                _ if !is_steady => 0,
                // The first draft follows a tour. That fails only after a human has steered.
                0 if round == 0 => 0,
                0 => chance.below(errand.body.len()),
                steps if round % 2 == 1 => chance.below(steps),
                steps => (steps + chance.below(2 * LEEWAY)).saturating_sub(LEEWAY),
            };
            let drafter = Drafter::new(errand, horizon as u16, chance.below(TIDINESS) as i32);
            for draft in 0..DRAFTS_PER_ROUND {
                let steps = self.nodes.len();
                let limit = if steps == 0 { area } else { area.min(steps + DETOUR) };
                let (route, kept) = match draft {
                    0 => (&[][..], 0),
                    // The next fork is the one choice that can't be put off.
                    1 => (&self.nodes[..], 0),
                    _ => (&self.nodes[..], chance.below(steps)),
                };
                if let Some((nodes, mut end)) = drafter.draft(route, kept, limit, chance) {
                    if is_steady {
                        end.shed = nodes.len() as u16 - 1;
                    }
                    self.consider(errand.lanes, nodes, &end);
                }
            }
        }
    }

    /// Takes `nodes` if they are cheaper and safe. The quickest tests come first.
    fn consider(&mut self, lanes: &Lanes, nodes: Vec<Node>, end: &Position) -> Option<()> {
        if nodes == self.nodes {
            return None;
        }
        let to_beat = match self.nodes.len() {
            0 => usize::MAX,
            steps => STEP * steps + self.shape_cost + self.next_cost,
        };
        let shape_cost = (end.roughness(lanes) as u64 * ROUGHNESS as u64 / lanes.area() as u64) as usize;
        let allowance = to_beat.checked_sub(STEP * nodes.len() + shape_cost + 1)?;
        if allowance < self.next_cost * HOPE / 8 {
            return None;
        }
        let free = end.free_nodes(lanes).max(1);
        let distance_allowed = allowance.saturating_mul(free) / NEXT_STEP;
        let next_cost = end.total_distance(lanes, distance_allowed)? * NEXT_STEP / free;
        end.is_whole(lanes).then(|| *self = Self { nodes, shape_cost, next_cost })
    }
}
