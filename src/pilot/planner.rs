//! Keeps a route in step with the game, and decides when to search.

use super::{
    draft::Errand,
    draws::chance,
    lanes::{Lanes, Node, Scheme},
    position::Position,
    route::Route,
};
use crate::{game::Game, grid::Cell};

/// Rounds of search for a new food. One more follows at some of the forks on the way.
const FIRST_ROUNDS: usize = 16;
/// A round takes time in proportion to the area, so boards larger than this get fewer.
const FULL_EFFORT_AREA: usize = 2000;
/// A round is run at one fork in this many.
const FORKS_PER_ROUND: usize = 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Planner {
    lanes: Option<Lanes>,
    /// The snake that the route starts from, head first.
    body: Vec<Cell>,
    /// The food that the route leads to.
    food: Option<Cell>,
    /// Whether the route may count on the tail's moving.
    is_steady: bool,
    route: Route,
}

impl Planner {
    /// Fills `path` with a route that is certain to be safe, if there is one.
    pub fn plan(&mut self, game: &Game, path: &mut Vec<Cell>) {
        if !suits_lanes(game) {
            self.lanes = None;
            return;
        }
        if !self.catch_up(game) && !self.choose_lanes(game) {
            return;
        }
        self.choose_food(game);
        self.search(game);
        let Some(Lanes { scheme, .. }) = self.lanes else { return };
        // Of two twins, visit the one with the food.
        let food = self.food.map(|food| scheme.node(food));
        let cell = |&node: &Node| self.food.filter(|_| food == Some(node)).unwrap_or(scheme.cell(node));
        path.extend(self.route.nodes.iter().map(cell));
    }

    /// The cells that keep the head on the lanes, for a snake that has yet to get on to them.
    pub fn lane_exits(&self, game: &Game) -> Option<[Cell; 2]> {
        let scheme = self.lanes.as_ref()?.scheme;
        Some(scheme.exits(game.snakes()[0].head()).map(|node| scheme.cell(node)))
    }

    /// Whether the snake is where it was, or one step along the route. The rest of the route is
    /// kept unless the snake has grown or gone astray.
    fn catch_up(&mut self, game: &Game) -> bool {
        let snake = &game.snakes()[0];
        let next = self.route.nodes.first().copied();
        let scheme = self.lanes.as_ref().map(|lanes| lanes.scheme);
        let scheme = scheme.filter(|scheme| next.is_some() && scheme.size == game.board().size());
        let has_moved = scheme.is_some_and(|scheme| next == Some(scheme.node(snake.head())));
        let before = std::mem::replace(&mut self.body, snake.cells().collect());
        let is_on_route = scheme.is_some() && before.starts_with(&self.body[usize::from(has_moved)..]);
        if !is_on_route || self.body.len() != before.len() {
            self.route = Route::default();
        } else if has_moved {
            self.route.nodes.remove(0);
        }
        is_on_route
    }

    /// Picks the lanes that suit the snake best, and says whether all of it is on them.
    fn choose_lanes(&mut self, game: &Game) -> bool {
        let (scheme, fits) = Scheme::fitting(game.board().size(), &self.body);
        if self.lanes.as_ref().is_none_or(|lanes| lanes.scheme != scheme) {
            self.lanes = Some(Lanes::new(scheme));
        }
        fits
    }

    /// Keeps to one food while it is there: going for whichever is nearest could dither for ever.
    fn choose_food(&mut self, game: &Game) {
        let is_there = |&food: &Cell| game.board().is_open(food) && game.food_cells().contains(food);
        let nearest = || game.foods().min_by_key(|food| food.distance(self.body[0]));
        let errand = (self.food.filter(is_there).or_else(nearest), has_steady_tail(game));
        if errand != (self.food, self.is_steady) {
            (self.food, self.is_steady) = errand;
            self.route = Route::default();
        }
    }

    /// Searches hard for a new route, and a little more when there is a choice to make.
    fn search(&mut self, game: &Game) {
        let Some(lanes) = &self.lanes else { return };
        let (scheme, mut chance) = (lanes.scheme, chance(game, 0));
        let lane = lanes.at(scheme.node(self.body[0]));
        let has_choice = lane.forks() && !lane.exits.iter().any(|&exit| game.is_covered(scheme.cell(exit)));
        let rounds = if self.route.nodes.is_empty() {
            FIRST_ROUNDS.min(FIRST_ROUNDS * FULL_EFFORT_AREA / lanes.area())
        } else if has_choice && chance.below(FORKS_PER_ROUND) == 0 {
            1
        } else {
            return;
        };
        let body: Vec<Node> = self.body.iter().rev().map(|&cell| scheme.node(cell)).collect();
        let start = Position::new(lanes, &body);
        match self.food.map(|food| scheme.node(food)).filter(|&food| start.is_free(food)) {
            Some(food) => {
                let errand = Errand { lanes, body: &body, start: &start, food };
                self.route.improve(&errand, self.is_steady, rounds, &mut chance);
            }
            None => self.route.nodes = idle_step(lanes, &start, body[0]).into_iter().collect(),
        }
    }
}

/// A safe step for when there is no food to go to, or the body lies on its twin.
fn idle_step(lanes: &Lanes, start: &Position, tail: Node) -> Option<Node> {
    lanes.at(start.head).exits.into_iter().find(|&exit| {
        // Only the spare twin is left, and the snake chases its tail until it comes by.
        if start.free_nodes(lanes) == 0 {
            return exit == tail;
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
        && !game.has_pieces()
        && !(setup.pass || setup.bricks || setup.poison || setup.flip || setup.shy)
}

/// Whether the tail is certain to move at every step until the head is on the food.
fn has_steady_tail(game: &Game) -> bool {
    let setup = game.setup();
    game.food_cells().len() == 1
        && setup.foods == Some(1)
        && game.snakes()[0].owed() == 0
        && !(setup.reach || setup.flee)
}
