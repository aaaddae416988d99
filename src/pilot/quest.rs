//! Finds the way to food that takes more than walking there: a key to fetch, a box to push, a gate to
//! open or a shy food to stalk. It is a breadth-first search in which a cell may be visited again once
//! the snake has changed something.

use super::{
    footing::stamp,
    survey::{Survey, Surveyor},
};
use crate::{
    game::{Cause, Game, Snake, Spot, Tile},
    grid::{Cell, CellSet, Direction},
    rules::Goal,
};

/// A search gives up after this many visits, and two more for each cell of the board.
const MOST_VISITS: usize = 4000;
/// That of a rival who can't see the whole board gives up after this many.
const MOST_SHORT_SIGHTED_VISITS: usize = 300;
const MOST_SETS_OF_CHANGES: usize = 48;
/// The search picks up no key that would leave it with more than this many.
const MOST_KEYS: u32 = 3;
/// A food's box is never pushed more than this much further from a plate than it began.
const DETOUR: usize = 2;
/// To bring it this much nearer is goal enough, which keeps the search short on a long haul.
const LEG: usize = 4;
/// A head that has begun to push it stays this near.
const LEASH: usize = 3;
/// After a push, this many cells are room for a snake of any length.
const ROOM_ENOUGH: usize = 100;
/// With no more foods left than this, the search looks past them to the exit, as they may lie in its porch.
const LAST_FOODS: usize = 3;

/// What a search is for. They are tried in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// The last foods, and then the exit.
    Finish,
    Meal,
    /// A meal at a cost: it may take poison, roam after a push, or move a box with no food in it.
    MealAtAnyPrice,
}

/// The way on from each of a snake's next steps, by [`Direction`].
pub(super) struct Quest([Vec<Cell>; 4]);

/// What the snake has done to the board on its way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Changes {
    keys_taken: u32,
    keys_spent: u32,
    /// Counted only on the way to a finish.
    meals: u16,
    /// A path moves one box at most: where it was, and where it is.
    moved: Option<(Cell, Cell)>,
    /// The last plate that it crossed, which its body holds down for a while.
    plate: Option<Cell>,
}

impl Changes {
    fn has_box(self, game: &Game, cell: Cell) -> bool {
        match self.moved {
            Some((origin, now)) if cell == origin || cell == now => cell == now,
            _ => game.spot(cell).has_box(),
        }
    }
}

#[derive(Clone, Copy)]
struct Visit {
    cell: Cell,
    step: u16,
    changes: Changes,
    /// The index of the visit before.
    from: Option<usize>,
}

struct Search<'a> {
    game: &'a Game,
    snake: &'a Snake,
    surveyor: &'a Surveyor<'a>,
    /// For each cell, the first step on which the bodies that are there now are out of the way.
    clear_at: Vec<u16>,
    free_plates: Vec<Cell>,
    /// The nearest food, which it takes care not to startle.
    quarry: Option<Cell>,
    aim: Aim,
    visits: Vec<Visit>,
}

impl Quest {
    /// `None` where the shortest walk is the way to food.
    pub fn new(game: &Game, snake: &Snake, surveyor: &Surveyor) -> Option<Self> {
        let is_errand =
            |spot: Spot| spot.has_box() || matches!(spot.tile, Some(Tile::Lock | Tile::Gate | Tile::Exit));
        if !game.setup().shy && !game.spots().any(|(_, spot)| is_errand(spot)) {
            return None;
        }
        let mut search = Search::new(game, snake, surveyor);
        let mut paths: [Vec<Cell>; 4] = Default::default();
        let may_finish =
            game.setup().goal == Goal::Exit && (1..=LAST_FOODS).contains(&game.food_cells().len());
        for aim in [Aim::Finish, Aim::Meal, Aim::MealAtAnyPrice].into_iter().skip(usize::from(!may_finish)) {
            search.aim = aim;
            for way in snake.heading().onward() {
                paths[way as usize] = search.path(way).unwrap_or_default();
            }
            if paths.iter().any(|path| !path.is_empty()) {
                break;
            }
        }
        Some(Self(paths))
    }

    /// Gives the survey of a step `way` its true path, and the ways out that it can't see.
    pub fn amend(&mut self, game: &Game, way: Direction, survey: &mut Survey) {
        survey.path = std::mem::take(&mut self.0[way as usize]);
        survey.is_outrun = false;
        survey.to_sure_meal = Some(survey.path.len() as u16).filter(|&steps| steps > 0);
        let wins = survey.path.last().is_some_and(|&end| game.tile(end) == Some(Tile::Exit));
        let opens_more_room = survey.path.len() > survey.room;
        if wins || opens_more_room {
            (survey.escapes, survey.escapes_unopposed) = (true, true);
        }
    }
}

impl<'a> Search<'a> {
    fn new(game: &'a Game, snake: &'a Snake, surveyor: &'a Surveyor<'a>) -> Self {
        let mut clear_at = vec![0; game.board().size().area()];
        for other in game.snakes().iter().filter(|other| other.is_alive()) {
            stamp(game, other, other.owed(), false, &mut clear_at);
        }
        let free_plates = game.cells_of(Tile::Plate).filter(|&plate| !game.spot(plate).has_box()).collect();
        let quarry = game.foods().min_by_key(|food| food.distance(snake.head()));
        Self { game, snake, surveyor, clear_at, free_plates, quarry, aim: Aim::Meal, visits: Vec::new() }
    }

    /// The shortest way to something worth doing that begins with a step `first`.
    fn path(&mut self, first: Direction) -> Option<Vec<Cell>> {
        let size = self.game.board().size();
        self.visits =
            vec![Visit { cell: self.snake.head(), step: 0, changes: Changes::default(), from: None }];
        let mut seen: Vec<(Changes, CellSet)> = Vec::new();
        let most_visits = match self.surveyor.is_short_sighted() {
            true => MOST_SHORT_SIGHTED_VISITS,
            false => MOST_VISITS + 2 * size.area(),
        };
        for from in 0..most_visits {
            self.visits.get(from)?;
            for way in Direction::ALL.into_iter().filter(|&way| from > 0 || way == first) {
                let Some(visit) = self.visit(from, way) else { continue };
                if self.is_goal(visit) {
                    if !self.leaves_room(visit) {
                        continue;
                    }
                    let mut path: Vec<Cell> = [visit.cell].into_iter().chain(self.trail(from)).collect();
                    path.pop();
                    path.reverse();
                    return Some(path);
                }
                if self.game.startled_food(visit.cell, way).is_some_and(|food| Some(food) == self.quarry) {
                    continue;
                }
                let known = seen.iter().position(|(changes, _)| *changes == visit.changes);
                if known.is_none() && seen.len() < MOST_SETS_OF_CHANGES {
                    seen.push((visit.changes, CellSet::new(size)));
                } else if known.is_none() {
                    continue;
                }
                let index = known.unwrap_or(seen.len() - 1);
                if seen[index].1.set(visit.cell, true) {
                    self.visits.push(visit);
                }
            }
        }
        None
    }

    /// The cells that led to a visit, from its own back to the head's.
    fn trail(&self, index: usize) -> impl Iterator<Item = Cell> + '_ {
        let visits =
            std::iter::successors(Some(&self.visits[index]), |visit| Some(&self.visits[visit.from?]));
        visits.map(|visit| visit.cell)
    }

    /// Whether a body is on `cell` during the step after the visit `from`.
    fn is_covered(&self, cell: Cell, from: usize) -> bool {
        let (setup, Visit { step, changes, .. }) = (self.game.setup(), self.visits[from]);
        let growth = changes.meals * setup.grow;
        let staying = self.snake.length() + usize::from(growth) - usize::from(!setup.solid_tail);
        self.clear_at[self.game.board().size().index(cell)] > (step + 1).saturating_sub(growth)
            || self.trail(from).take(staying).any(|on| on == cell)
    }

    /// The step `way` from the visit `from`, if it can be made.
    fn visit(&self, from: usize, way: Direction) -> Option<Visit> {
        let (game, before) = (self.game, self.visits[from]);
        let cell = game.board().exit(before.cell, way).filter(|_| game.may_leave(before.cell, way))?;
        let step = before.step + 1;
        let is_reversal = self.trail(from).nth(1) == Some(cell);
        let may_cross = || game.setup().pass && (self.snake.segments_on(cell) > 0 || !game.is_covered(cell));
        // Until something has changed, a search never comes back to its own trail.
        let may_be_covered = game.is_covered(cell) || before.changes != Changes::default();
        let strays = before.changes.moved.is_some_and(|(_, now)| now.distance(cell) > LEASH);
        if is_reversal
            || self.surveyor.footing().will_kill(cell, step)
            || self.aim != Aim::MealAtAnyPrice && (strays || game.poison_cells().contains(cell))
            || may_be_covered && !may_cross() && self.is_covered(cell, from)
        {
            return None;
        }
        let changes = self.cross_tile(cell, way, from)?;
        let moved =
            if changes.has_box(game, cell) { Some(self.push(cell, way, from)?) } else { changes.moved };
        let is_food =
            self.aim == Aim::Finish && game.food_cells().contains(cell) && !game.spot(cell).has_box();
        let meals = changes.meals + u16::from(is_food && self.trail(from).all(|on| on != cell));
        Some(Visit { cell, step, changes: Changes { moved, meals, ..changes }, from: Some(from) })
    }

    /// The changes once the head has entered the tile on `cell`, if it may.
    fn cross_tile(&self, cell: Cell, way: Direction, from: usize) -> Option<Changes> {
        let (game, mut changes) = (self.game, self.visits[from].changes);
        let Some(tile) = game.tile(cell) else { return Some(changes) };
        let keys = self.snake.keys() + changes.keys_taken - changes.keys_spent;
        let is_used = || self.trail(from).any(|on| on == cell);
        match tile {
            Tile::Ice if is_used() => return None,
            Tile::Key | Tile::Lock if is_used() => {}
            Tile::Exit if usize::from(changes.meals) == game.food_cells().len() => {}
            Tile::Key => changes.keys_taken += u32::from(keys < MOST_KEYS),
            Tile::Plate if game.rules().layout().has_gates => changes.plate = Some(cell),
            Tile::Gate if self.visits[from].step > 0 => {
                return self.are_plates_pressed(from).then_some(changes);
            }
            _ => match game.entry_among(cell, way, keys, &|_| false) {
                // What moves is judged by where it will be.
                Ok(_) | Err(Cause::Box | Cause::Patrol) => {
                    changes.keys_spent += u32::from(tile == Tile::Lock)
                }
                Err(_) => return None,
            },
        }
        Some(changes)
    }

    fn are_plates_pressed(&self, index: usize) -> bool {
        let has_box = |plate| self.visits[index].changes.has_box(self.game, plate);
        self.game.rules().layout().plates.iter().all(|&plate| has_box(plate) || self.is_covered(plate, index))
    }

    /// Where the box on `cell` began, and where a push `way` leaves it.
    fn push(&self, cell: Cell, way: Direction, from: usize) -> Option<(Cell, Cell)> {
        let origin = match self.visits[from].changes.moved {
            Some((origin, now)) => (now == cell).then_some(origin)?,
            None => cell,
        };
        let to = self.game.box_destination(cell, way).filter(|&to| !self.is_covered(to, from))?;
        let may_move = self.aim == Aim::MealAtAnyPrice
            || self.game.food_cells().contains(origin) && self.haul(to) <= self.haul(origin) + DETOUR;
        may_move.then_some((origin, to))
    }

    /// Whether a snake that has pushed a food's box as far as `last` is not up a blind alley.
    fn leaves_room(&self, last: Visit) -> bool {
        let (game, Some((origin, now)), Some(from)) = (self.game, last.changes.moved, last.from) else {
            return true;
        };
        let needed = self.snake.length().min(ROOM_ENOUGH);
        let (mut room, mut edge) = (CellSet::new(game.board().size()), vec![last.cell]);
        room.set(last.cell, true);
        while let Some(cell) = edge.pop().filter(|_| room.len() <= needed) {
            for next in Direction::ALL.into_iter().filter_map(|way| game.walk(cell, way)) {
                // A box that has reached its plate is a meal, and no longer in the way.
                let is_box = next == now && game.tile(now) != Some(Tile::Plate);
                if !is_box && !self.is_covered(next, from) && room.set(next, true) {
                    edge.push(next);
                }
            }
        }
        room.len() > needed || !game.food_cells().contains(origin)
    }

    /// How far a box on `cell` is from a plate.
    fn haul(&self, cell: Cell) -> usize {
        self.free_plates.iter().map(|plate| plate.distance(cell)).min().unwrap_or(0)
    }

    fn is_goal(&self, Visit { cell, step, changes, .. }: Visit) -> bool {
        let game = self.game;
        if self.aim == Aim::Finish {
            return game.tile(cell) == Some(Tile::Exit);
        }
        let delivers = changes.moved.is_some_and(|(origin, now)| {
            let helps_gates = game.rules().layout().has_gates && game.tile(origin) != Some(Tile::Plate);
            let holds_food = game.food_cells().contains(origin);
            game.tile(now) == Some(Tile::Plate) && (holds_food || helps_gates)
                || holds_food && self.haul(now) + LEG <= self.haul(origin)
        });
        delivers
            || self.surveyor.is_meal(cell)
            || game.tile(cell) == Some(Tile::Exit)
            || game.timed_bonus().is_some_and(|bonus| bonus.cell == cell && bonus.steps_left >= step.into())
    }
}
