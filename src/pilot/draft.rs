//! Drafts routes to the food: quick, greedy walks that steer clear of closing a ring.
//!
//! A draft is only a suggestion. Nothing here needs to be right for the pilot to be safe, except
//! that with a horizon of 0 a draft from a whole position always arrives.

use super::{
    joins::Joins,
    lanes::{Lanes, Node},
    position::Position,
};
use crate::game::Chance;

/// A draft takes the worse exit at one fork in this many.
const WHIM: usize = 40;
/// What a step costs in [`costs`], before it is weighed for tidiness.
const STEP: i32 = 4;
/// More than any step can cost.
const BUCKETS: usize = 64;
const NONE: Node = Node::MAX;

/// A journey to be planned.
pub(super) struct Errand<'a> {
    pub lanes: &'a Lanes,
    /// From tail to head.
    pub body: &'a [Node],
    pub start: &'a Position,
    pub food: Node,
}

/// Drafts routes that reach the food when the tail has moved about `horizon` times.
///
/// The part of the body that will have gone by then is in the way for a while, but it settles no
/// junction for good. A draft may therefore cut off cells that the tail is about to set free.
pub(super) struct Drafter<'a> {
    errand: &'a Errand<'a>,
    horizon: u16,
    /// What it costs to get from each node to the food, over nodes that are free in time.
    costs: Vec<u32>,
    /// The gates and fences of the body that will still be there.
    joins: Joins,
}

impl<'a> Drafter<'a> {
    /// The higher `tidiness` is, the further drafts go out of their way to run beside the body.
    pub fn new(errand: &'a Errand<'a>, horizon: u16, tidiness: i32) -> Self {
        let mut joins = Joins::new(errand.lanes.area());
        for pair in errand.body.windows(2).skip(horizon.into()) {
            let lane = errand.lanes.at(pair[0]);
            if lane.forks() {
                joins.join(lane.joins[usize::from(lane.exits[1] == pair[1])]);
            }
        }
        Self { errand, horizon, costs: costs(errand, horizon, tidiness), joins }
    }

    /// Follows `route` for `kept` steps, leaves it at the next fork, and then heads for the food.
    /// Half of all drafts go back to the route wherever they meet it, and so change only a stretch.
    ///
    /// Gives the new route and the position at its end, unless that takes over `limit` steps.
    pub fn draft(
        &self,
        route: &[Node],
        kept: usize,
        limit: usize,
        chance: &mut Chance,
    ) -> Option<(Vec<Node>, Position)> {
        let Errand { lanes, start, food, .. } = *self.errand;
        let (mut position, mut joins) = (start.clone(), self.joins.clone());
        let mut draft = Vec::with_capacity(limit);
        let mut has_left_route = false;
        let mut is_on_route = vec![false; lanes.area()];
        if chance.below(2) == 0 {
            route.iter().skip(kept).for_each(|&node| is_on_route[usize::from(node)] = true);
        }
        for step in 0..limit {
            position.shed = self.horizon.min(step as u16);
            let lane = lanes.at(position.head);
            let is_free = [position.is_free(lane.exits[0]), position.is_free(lane.exits[1])];
            let mut exit = usize::from(is_free[1]);
            let has_choice = lane.forks() && is_free[0] && is_free[1];
            if has_choice {
                exit = match route.get(step).filter(|_| !has_left_route) {
                    Some(&next) => {
                        has_left_route = step >= kept;
                        usize::from((next == lane.exits[1]) != has_left_route)
                    }
                    None => self.choose(lane.exits, &is_on_route, chance),
                };
            }
            let is_lasting = lane.forks() && position.stamp(position.head) > self.horizon;
            // If a gate would close a ring then a fence can't, and the other way round.
            if is_lasting && !joins.join(lane.joins[exit]) && has_choice {
                exit = 1 - exit;
                joins.join(lane.joins[exit]);
            }
            if !is_free[exit] {
                return None;
            }
            position.advance(lane.exits[exit]);
            draft.push(position.head);
            if position.head == food {
                return Some((draft, position));
            }
        }
        None
    }

    fn choose(&self, exits: [Node; 2], is_on_route: &[bool], chance: &mut Chance) -> usize {
        let rank = |exit: Node| (!is_on_route[usize::from(exit)], self.costs[usize::from(exit)]);
        let (circling, crossing) = (rank(exits[0]), rank(exits[1]));
        let whim = chance.below(WHIM);
        if circling == crossing { whim % 2 } else { usize::from((crossing < circling) != (whim == 0)) }
    }
}

/// Dijkstra's search, backwards from the food, so the tail moves backwards too.
///
/// Steps cost small whole numbers, so the queue is a ring of buckets, each a list through `next`.
fn costs(errand: &Errand, horizon: u16, tidiness: i32) -> Vec<u32> {
    let Errand { lanes, body, start, food } = *errand;
    // A step beside the young end of the body, which will leave at about the same time, is cheap.
    let step_cost = |node: Node| {
        let lane = lanes.at(node);
        let stay = |beside: Node| i32::from(start.stamp(beside).saturating_sub(horizon));
        let company =
            stay(lane.exits[0]) + stay(lane.exits[1]) + stay(lane.entries[0]) + stay(lane.entries[1]);
        let cost = STEP + STEP * tidiness * (body.len() as i32 - company) / lanes.area() as i32;
        cost.clamp(1, BUCKETS as i32 - 1) as u32
    };
    let mut costs = vec![u32::MAX; lanes.area()];
    let (mut steps, mut next) = (vec![0; lanes.area()], vec![NONE; lanes.area()]);
    let mut buckets = [NONE; BUCKETS];
    (costs[usize::from(food)], buckets[0]) = (0, food);
    let (mut cost, mut queued) = (0, 1);
    while queued > 0 {
        let bucket = &mut buckets[cost as usize % BUCKETS];
        let node = *bucket;
        if node == NONE {
            cost += 1;
            continue;
        }
        *bucket = next[usize::from(node)];
        queued -= 1;
        let steps_left: u16 = steps[usize::from(node)] + 1;
        for entry in lanes.at(node).entries {
            let index = usize::from(entry);
            if costs[index] == u32::MAX && start.stamp(entry) <= horizon.saturating_sub(steps_left) {
                (costs[index], steps[index]) = (cost + step_cost(entry), steps_left);
                next[index] = std::mem::replace(&mut buckets[costs[index] as usize % BUCKETS], entry);
                queued += 1;
            }
        }
    }
    costs
}
