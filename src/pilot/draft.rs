//! Drafts routes to the food: quick, greedy walks that steer clear of closing a ring.

use super::{
    joins::Joins,
    lanes::{Lanes, Node},
    position::Position,
};
use crate::game::Chance;

const FAR: u16 = u16::MAX;

/// What drafts need to know, if the food is to be reached once the tail has moved `horizon` times.
///
/// The part of the body that will have gone by then is in the way for a while, but it settles no
/// junction for good. A draft may therefore cut off cells that the tail is about to set free.
pub(super) struct Drafter<'a> {
    lanes: &'a Lanes,
    start: &'a Position,
    food: Node,
    horizon: u16,
    /// Steps from each node to the food, over nodes that are free in time.
    distances: Vec<u16>,
    /// The gates and fences of the body that will still be there.
    joins: Joins,
}

impl<'a> Drafter<'a> {
    pub fn new(lanes: &'a Lanes, start: &'a Position, body: &[Node], food: Node, horizon: u16) -> Self {
        let mut joins = Joins::new(lanes.area());
        for pair in body.windows(2).skip(horizon.into()) {
            let lane = lanes.at(pair[0]);
            if lane.forks() {
                joins.join(lane.joins[usize::from(lane.exits[1] == pair[1])]);
            }
        }
        Self { lanes, start, food, horizon, distances: distances(lanes, start, food, horizon), joins }
    }

    /// Follows `lead`, takes the other exit at the first fork after it, and then heads for the food.
    /// `lead` is the first `kept` nodes of `route`; with no route, it heads for the food at once.
    ///
    /// Gives the new route and the position after the meal, unless that takes over `limit` steps.
    /// With a horizon of 0 and a whole position it follows a tour, so it always arrives.
    pub fn draft(
        &self,
        route: &[Node],
        kept: usize,
        limit: usize,
        chance: &mut Chance,
    ) -> Option<(Vec<Node>, Position)> {
        let (mut position, mut joins) = (self.start.clone(), self.joins.clone());
        let mut draft = Vec::with_capacity(limit);
        let mut has_left_route = false;
        let habit = chance.below(3);
        for step in 0..limit {
            position.shed = self.horizon.min(step as u16);
            let lane = self.lanes.at(position.head);
            let is_free = lane.exits.map(|exit| position.is_free(exit));
            let is_lasting = position.stamp(position.head) > self.horizon;
            let mut exit = usize::from(is_free[1]);
            if lane.forks() && is_free == [true; 2] {
                exit = match route.get(step).filter(|_| !has_left_route) {
                    Some(&next) => {
                        has_left_route = step >= kept;
                        usize::from((next == lane.exits[1]) != has_left_route)
                    }
                    None => self.better_exit(&position, habit, chance),
                };
                // If a gate would close a ring then a fence can't, and the other way round.
                if is_lasting && !joins.join(lane.joins[exit]) {
                    exit = 1 - exit;
                }
            }
            if !is_free[exit] {
                return None;
            }
            if lane.forks() && is_lasting {
                joins.join(lane.joins[exit]);
            }
            position.advance(lane.exits[exit]);
            draft.push(position.head);
            if position.head == self.food {
                return Some((draft, position));
            }
        }
        None
    }

    /// The exit nearer to the food; else the one that hugs the body, which leaves no gaps.
    fn better_exit(&self, position: &Position, habit: usize, chance: &mut Chance) -> usize {
        let [circling, crossing] = self.lanes.at(position.head).exits.map(|exit| {
            let onward = self.lanes.at(exit);
            let is_in_the_open = onward.forks() && onward.exits.iter().all(|&next| position.is_free(next));
            2 * u32::from(self.distances[usize::from(exit)]) + u32::from(is_in_the_open)
        });
        match habit {
            _ if circling != crossing => usize::from(crossing < circling),
            0 | 1 => habit,
            _ => chance.below(2),
        }
    }
}

/// Searches backwards from the food, so the tail moves backwards too.
fn distances(lanes: &Lanes, start: &Position, food: Node, horizon: u16) -> Vec<u16> {
    let mut distances = vec![FAR; lanes.area()];
    distances[usize::from(food)] = 0;
    let mut queue = vec![food; lanes.area() + 1];
    let (mut done, mut queued) = (0, 1);
    while done < queued {
        let node = queue[done];
        done += 1;
        let steps = distances[usize::from(node)] + 1;
        for entry in lanes.at(node).entries {
            let distance = &mut distances[usize::from(entry)];
            let enters = (*distance == FAR) & (start.stamp(entry) <= horizon.saturating_sub(steps));
            *distance = if enters { steps } else { *distance };
            queue[queued] = entry;
            queued += usize::from(enters);
        }
    }
    distances
}
