//! Play without a plan: put a cost on each of the three ways on, and take the cheapest.

use std::cell::LazyCell;

use super::{
    draws::chance,
    quest::Quest,
    scent::Scent,
    survey::{Survey, Surveyor},
    way::way_to,
};
use crate::{
    game::Game,
    grid::{Cell, Direction, Size},
    rules::Strength,
};

/// The most cells that a rival looks at from each way on, which is over twice the usual board of a match. Three
/// rivals that looked at all of the largest board would take longer than the shortest tick.
const SIGHT: usize = 1000;
/// On a larger board, a rival sets out on a quest only from this many steps away.
const QUEST_RANGE: u16 = 8;
/// An easy rival forgets to steer once in this many steps.
const LAPSE: usize = 30;
/// A brawl is a race for food, so there an easy and a medium rival dawdle straight on once in this many steps.
const DAWDLING: [usize; 2] = [2, 4];
/// A hard rival gives up this many cells of territory to be a step nearer to food.
const GREED: u32 = 5;
/// Food that is this far off, or that another snake will get, doesn't tempt a hard rival.
const OUT_OF_MIND: u32 = 40;
/// Hungry rivals in a brawl have the right of way by turns, for this many steps each.
const RIGHT_OF_WAY: usize = 8;
/// From corner to corner of the largest board.
const FAR: u32 = 200;
/// A hungry pilot wanders for this many steps at a time, to shake its body into a new shape.
const RAMBLE: usize = 32;
/// The pilot takes a risk once it has gone hungry for this many steps per cell of the board.
const PATIENCE: usize = 20;

// What a step can cost. Each outweighs all of those after it, and distances to food come last.
const TRAPPED: u32 = 1 << 29;
const HEAD_ON: u32 = 1 << 28;
const NO_ESCAPE: u32 = 1 << 27;
const HEMMED_IN: u32 = 1 << 19;
const OFF_LANE: u32 = 1 << 18;
const NO_FOOD: u32 = 1 << 17;
const POISON: u32 = 1 << 16;

/// One way on, as it is weighed up.
pub(super) struct Step<'a> {
    game: &'a Game,
    snake: usize,
    pub cell: Cell,
    survey: Survey,
    /// The steps to food that the survey could not see.
    scent: Option<u16>,
}

/// A computer snake's turn. `None` when every way is fatal, or its mind has wandered.
pub(crate) fn rival_turn(game: &Game, snake: usize, strength: Strength) -> Option<Direction> {
    game.snakes().get(snake).filter(|snake| snake.is_alive())?;
    let mut chance = chance(game, snake);
    if strength == Strength::Easy && chance.below(LAPSE) == 0 {
        return None;
    }
    let dawdles = |&one_in: &usize| game.setup().is_brawl() && chance.below(one_in) == 0;
    let is_dawdling = DAWDLING.get(strength as usize).is_some_and(dawdles);
    let path = best_path_in_sight(game, snake, SIGHT, &|step| {
        step.poison()
            + match strength {
                _ if step.is_going_short() => step.scavenging(),
                _ if is_dawdling => step.danger() + u32::from(!step.is_straight_on()),
                // It gets up with care, or two would knock each other down for ever.
                Strength::Easy if game.snakes()[snake].is_dazed() => step.danger() + step.distance(),
                Strength::Easy => step.distance(),
                Strength::Medium => step.danger() + step.distance(),
                Strength::Hard => step.danger() + step.confinement().unwrap_or_else(|| step.ambition()),
            }
    });
    way_to(game, snake, *path.first()?)
}

/// The pilot's way on when it has no safe route, `hunger` steps after its last meal.
/// It makes for the `lane_exits`, if there are any.
pub(super) fn pilot_path(game: &Game, lane_exits: Option<[Cell; 2]>, hunger: usize) -> Vec<Cell> {
    let area = game.board().size().area();
    let is_rambling = hunger > area / 2 && (hunger / RAMBLE).is_multiple_of(2);
    best_path(game, 0, |step| {
        let is_off_lane = lane_exits.is_some_and(|exits| !exits.contains(&step.cell));
        let errand = match () {
            _ if hunger > PATIENCE * area => return step.distance(),
            _ if game.snakes().len() > 1 => step.ambition(),
            _ if is_rambling => 0,
            _ => step.distance() + OFF_LANE * u32::from(is_off_lane),
        };
        step.poison() + step.danger() + step.confinement().unwrap_or(errand)
    })
}

/// The cheapest step that doesn't crash, and the way on from it to food.
pub(super) fn best_path(game: &Game, snake: usize, cost: impl Fn(&Step) -> u32) -> Vec<Cell> {
    best_path_in_sight(game, snake, Size::MAX_AREA, &cost)
}

fn best_path_in_sight(game: &Game, snake: usize, sight: usize, cost: &dyn Fn(&Step) -> u32) -> Vec<Cell> {
    let (surveyor, mut chance) = (Surveyor::new(game, snake, sight), chance(game, snake));
    let (head, heading) = (game.snakes()[snake].head(), game.snakes()[snake].heading());
    let mut best = (u32::MAX, Vec::new());
    let scent = LazyCell::new(|| Scent::new(game, &game.snakes()[snake]));
    let is_near = |food: Cell| food.distance(head) <= QUEST_RANGE.into();
    let may_quest = !surveyor.is_short_sighted() || game.foods().any(is_near);
    let mut quest = may_quest.then(|| Quest::new(game, &game.snakes()[snake], &surveyor)).flatten();
    for way in heading.onward().into_iter().filter(|&way| way == heading || game.may_leave(head, way)) {
        if let Some(cell) = game.board().exit(head, way).filter(|_| !game.would_crash(snake, way)) {
            let mut step = Step { game, snake, cell, survey: surveyor.survey(cell), scent: None };
            if let Some(quest) = &mut quest {
                quest.amend(game, way, &mut step.survey);
            }
            if step.survey.path.is_empty() && surveyor.is_short_sighted() {
                step.scent = scent.steps_from(game, cell);
                step.survey.to_sure_meal = step.scent;
            }
            // Breaking ties by chance keeps a snake from going round the same loop for ever.
            let cost = 4 * cost(&step) + chance.below(4) as u32;
            if cost < best.0 {
                best = (cost, if step.survey.path.is_empty() { vec![cell] } else { step.survey.path });
            }
        }
    }
    best.1
}

impl Step<'_> {
    pub fn distance(&self) -> u32 {
        match self.survey.path.len() {
            0 => self.scent.map_or(NO_FOOD, u32::from),
            steps => steps as u32,
        }
    }

    pub fn poison(&self) -> u32 {
        POISON * u32::from(self.game.poison_cells().contains(self.cell))
    }

    /// For a pocket too small for the snake, or a cell that a head as strong may take too.
    pub fn danger(&self) -> u32 {
        let length = self.game.snakes()[self.snake].length();
        let may_meet_head = self.game.snakes().iter().enumerate().any(|(index, other)| {
            let may_move = other.is_alive() && other.dazed_steps() == 0;
            let is_threat = index != self.snake && may_move && other.length() >= length;
            is_threat && way_to(self.game, index, self.cell).is_some()
        });
        let is_trapped = !self.survey.escapes && self.survey.room < length;
        TRAPPED * u32::from(is_trapped) + HEAD_ON * u32::from(may_meet_head)
    }

    /// With no way out in sight, a snake plays for time: it keeps the most room and the exit
    /// that opens first, leaves food alone, and hugs the sides so as to waste no cell.
    pub fn confinement(&self) -> Option<u32> {
        let board = self.game.board();
        let open_sides = board.exits(self.cell).filter(|&side| !self.game.is_covered(side)).count();
        let eats = self.survey.path.len() == 1;
        let shortfall = board.size().area() + usize::from(self.survey.opens_at) - self.survey.room;
        let cost = 8 * shortfall + 4 * usize::from(eats) + open_sides;
        (!self.survey.escapes).then_some(NO_ESCAPE + cost as u32)
    }

    fn is_straight_on(&self) -> bool {
        let snake = &self.game.snakes()[self.snake];
        self.game.board().exit(snake.head(), snake.heading()) == Some(self.cell)
    }

    fn is_going_short(&self) -> bool {
        self.game.setup().is_brawl() && (self.hunger() > 0 || self.game.snakes()[self.snake].eaten() == 0)
    }

    /// Makes for food that nobody else will get. Without a right of way, snakes that are
    /// equally near to one would circle it for ever, each afraid of the others' heads.
    fn scavenging(&self) -> u32 {
        let turn = self.game.steps() as usize / RIGHT_OF_WAY % self.game.snakes().len();
        let has_right_of_way = turn == self.snake && self.hunger() > 0;
        let danger = if has_right_of_way { self.danger() & !HEAD_ON } else { self.danger() };
        danger + self.survey.to_sure_meal.map_or(FAR + self.distance(), u32::from)
    }

    /// Ground wins a duel, but only food wins a brawl.
    fn ambition(&self) -> u32 {
        match self.survey.to_sure_meal {
            _ if !self.game.setup().is_brawl() => self.ground_lost(),
            Some(steps) if self.hunger() == 0 => steps.into(),
            _ => FAR + self.ground_lost(),
        }
    }

    /// For the part of the board that is left to other snakes, and for food that is far off.
    fn ground_lost(&self) -> u32 {
        let Survey { territory, escapes_unopposed, is_outrun, .. } = self.survey;
        let longing = match self.hunger() {
            0 if is_outrun => GREED * OUT_OF_MIND,
            0 => GREED * OUT_OF_MIND.min(self.distance()),
            // Or it would wait for ever beside a snake that never comes for the food.
            hunger => (GREED + hunger).min(FAR) * FAR.min(self.distance()),
        };
        let is_hemmed_in = !escapes_unopposed && territory < self.game.snakes()[self.snake].length();
        let ceded = self.game.board().size().area() - territory;
        HEMMED_IN * u32::from(is_hemmed_in) + ceded as u32 + longing
    }

    /// The steps since the last meal, beyond those that it takes to cross the board.
    fn hunger(&self) -> u32 {
        let (snake, size) = (&self.game.snakes()[self.snake], self.game.board().size());
        (snake.moves() - snake.last_meal()).saturating_sub(u32::from(size.width) + u32::from(size.height))
    }
}
