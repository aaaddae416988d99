//! Keeps a safe route to the food, and goes on improving it along the way.

use super::{
    chance,
    draft::Drafter,
    lanes::{Lanes, Node, Scheme},
    position::Position,
};
use crate::{
    game::{Chance, Game},
    grid::Cell,
};

const FIRST_ROUNDS: usize = 16;
const DRAFTS_PER_ROUND: usize = 4;
const DETOUR: usize = 24;

#[derive(Clone, Debug, Default)]
pub(super) struct Planner {
    lanes: Option<Lanes>,
    /// The snake as it was last seen, head first.
    seen: Vec<Cell>,
    /// What the route was made for: the food, and whether the tail can be counted on.
    errand: Option<(Cell, bool)>,
    /// From the node after the head that was last seen, to the food.
    route: Vec<Node>,
    /// [`Position::total_distance`] at the end of the route.
    outlook: usize,
}

impl Planner {
    /// Fills `path` with a route that is certain to be safe, if there is one.
    pub fn plan(&mut self, game: &Game, path: &mut Vec<Cell>) -> bool {
        if !suits_lanes(game) {
            self.lanes = None;
            return false;
        }
        let snake = &game.snakes()[0];
        let food = game.foods().min_by_key(|food| food.distance(snake.head()));
        let errand = food.map(|food| (food, has_steady_tail(game)));
        let has_followed = self.catch_up(game);
        if !has_followed || errand != self.errand {
            self.route.clear();
        }
        self.errand = errand;
        if !has_followed && !self.choose_lanes(game) {
            return false;
        }
        let Some(lanes) = &self.lanes else { return false };
        let scheme = lanes.scheme;
        self.search(game);
        // Of two twins, visit the one with the food.
        let cell = |&node| food.filter(|&food| scheme.node(food) == node).unwrap_or(scheme.cell(node));
        path.extend(self.route.iter().map(cell));
        !path.is_empty()
    }

    /// The cells that keep the head on the lanes, for a snake that has yet to get on to them.
    pub fn lane_exits(&self, game: &Game) -> Option<[Cell; 2]> {
        let scheme = self.lanes.as_ref()?.scheme;
        Some(scheme.exits(game.snakes()[0].head()).map(|node| scheme.cell(node)))
    }

    /// Whether the snake has made exactly the first step of the route, which is then ticked off.
    fn catch_up(&mut self, game: &Game) -> bool {
        let snake = &game.snakes()[0];
        let has_followed = self.lanes.as_ref().is_some_and(|lanes| {
            lanes.scheme.size == game.board().size()
                && self.route.first() == Some(&lanes.scheme.node(snake.head()))
                && snake.length() <= self.seen.len() + 1
                && snake.cells().skip(1).zip(&self.seen).all(|(cell, &seen)| cell == seen)
        });
        if has_followed && snake.length() == self.seen.len() {
            self.route.remove(0);
        } else {
            self.route.clear();
        }
        self.seen.clear();
        self.seen.extend(snake.cells());
        has_followed
    }

    /// Picks the lanes that suit the snake best, and says whether all of it is on them.
    fn choose_lanes(&mut self, game: &Game) -> bool {
        let (scheme, fits) = Scheme::fitting(game.board().size(), &self.seen);
        if self.lanes.as_ref().is_none_or(|lanes| lanes.scheme != scheme) {
            self.lanes = Some(Lanes::new(scheme));
        }
        fits
    }

    fn search(&mut self, game: &Game) {
        let Some(lanes) = &self.lanes else { return };
        let body: Vec<Node> = self.seen.iter().rev().map(|&cell| lanes.scheme.node(cell)).collect();
        let start = Position::new(lanes, &body);
        let errand = self.errand.map(|(food, is_steady)| (lanes.scheme.node(food), is_steady));
        let Some((food, is_steady)) = errand.filter(|&(food, _)| start.is_free(food)) else {
            self.route.extend(idle_step(lanes, &start, body[0], game));
            return;
        };
        let lane = lanes.at(start.head);
        let is_at_fork = lane.forks() && lane.exits.iter().all(|&exit| start.is_free(exit));
        let rounds = if self.route.is_empty() { FIRST_ROUNDS } else { usize::from(is_at_fork) };
        let chance: &mut Chance = &mut chance(game, 0);
        let free = start.free_nodes(lanes).saturating_sub(1).max(1);
        for round in 0..rounds {
            let steps = self.route.len();
            let horizon = match () {
                _ if !is_steady || steps == 0 && round == 0 => 0,
                _ if steps == 0 => chance.below(body.len()),
                _ if rounds == 1 || chance.below(2) == 0 => (steps + chance.below(12)).saturating_sub(5),
                _ => chance.below(steps),
            };
            let drafter = Drafter::new(lanes, &start, &body, food, horizon as u16);
            for draft in 0..DRAFTS_PER_ROUND {
                let steps = self.route.len();
                let limit = if steps == 0 { lanes.area() } else { (steps + DETOUR).min(lanes.area()) };
                let kept = if draft == 1 { 0 } else { chance.below(steps) };
                let lead = if draft == 0 { &[] } else { &self.route[..] };
                let Some((route, mut end)) = drafter.draft(lead, kept, limit, chance) else { continue };
                if is_steady {
                    end.shed = route.len() as u16 - 1;
                }
                let to_beat = if steps == 0 { usize::MAX } else { steps * free + self.outlook };
                if route != self.route
                    && end.is_whole(lanes)
                    && let Some(limit) = to_beat.checked_sub(route.len() * free + 1)
                    && let Some(outlook) = end.total_distance(lanes, limit)
                {
                    (self.route, self.outlook) = (route, outlook);
                }
            }
        }
    }
}

/// A safe step for when there is no food to go to, or the body lies on its twin.
fn idle_step(lanes: &Lanes, start: &Position, tail: Node, game: &Game) -> Option<Node> {
    lanes.at(start.head).exits.into_iter().find(|&exit| {
        if start.free_nodes(lanes) == 0 {
            return exit == tail && !game.setup().solid_tail;
        }
        let mut next = start.clone();
        next.advance(exit);
        start.is_free(exit) && next.is_whole(lanes)
    })
}

/// Whether the snake is alone on an open board that will stay open, and has a body to keep clear of.
fn suits_lanes(game: &Game) -> bool {
    let setup = game.setup();
    game.snakes().len() == 1
        && game.capacity() == game.board().size().area()
        && !(setup.pass || setup.bricks || setup.poison || setup.flip)
}

/// Whether the tail is certain to move at every step until the head is on the food.
fn has_steady_tail(game: &Game) -> bool {
    let setup = game.setup();
    game.food_cells().len() == 1
        && setup.foods == Some(1)
        && game.snakes()[0].owed() == 0
        && !(setup.reach || setup.flee)
}
