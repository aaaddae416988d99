//! Looks round from a cell that a snake might step on to. It works under any rules.

use super::{
    flood::flood,
    footing::{Footing, stamp},
};
use crate::{
    game::{Bonus, Game, Snake, Tile},
    grid::{Cell, CellSet},
};

/// The board as one snake sees it.
pub(super) struct Surveyor<'a> {
    game: &'a Game,
    snake: &'a Snake,
    /// For each cell, the first step on which another snake's body is out of the way.
    clear_at: Vec<u16>,
    /// For each cell, the first step on which another snake's head could be there.
    contested_at: Vec<u16>,
    /// The cells from which a head eats food.
    meals: CellSet,
    footing: Footing<'a>,
    /// The most cells that a search looks at.
    sight: usize,
}

/// What lies beyond one step.
#[derive(Default)]
pub(super) struct Survey {
    /// How many cells the snake can reach.
    pub room: usize,
    /// How many of those it can reach before any other snake.
    pub territory: usize,
    /// Whether it can get on to its own trail, which it could then follow for ever.
    pub escapes: bool,
    /// Whether it can do that without leaving its territory.
    pub escapes_unopposed: bool,
    /// The first step on which its own body frees a cell that the search found in the way.
    pub opens_at: u16,
    /// The way to the nearest food or bonus, from that step on. Empty if there is none.
    pub path: Vec<Cell>,
    /// Whether another snake could be at the end of the path first.
    pub is_outrun: bool,
    /// The steps to the nearest food or bonus that no other snake could be at first.
    pub to_sure_meal: Option<u16>,
}

/// A cell that the search has reached.
#[derive(Clone, Copy)]
struct Visit {
    cell: Cell,
    step: u16,
    /// For how many steps the tail is held back by the meals on the way.
    held: u16,
    /// Whether another snake could have got in the way by now.
    is_opposed: bool,
    /// The index of the visit before.
    from: u16,
}

impl<'a> Surveyor<'a> {
    pub fn new(game: &'a Game, index: usize, sight: usize) -> Self {
        let (board, setup) = (game.board(), game.setup());
        let size = board.size();
        let mut meals = game.food_cells().clone();
        game.boxes().for_each(|cell| _ = meals.set(cell, false));
        if setup.reach {
            for food in game.foods().filter(|&food| game.has_bare_food(food)) {
                for cell in board.ring(food).into_iter().flatten() {
                    meals.set(cell, true);
                }
            }
        }
        let (mut clear_at, mut heads) = (vec![0; size.area()], Vec::new());
        for (other_index, other) in game.snakes().iter().enumerate() {
            if other_index != index && other.is_alive() {
                // It may eat at any moment, so allow it one meal.
                let held = other.owed() + u32::from(setup.grow) + u32::from(other.dazed_steps());
                stamp(game, other, held, false, &mut clear_at);
                heads.extend((!other.is_dazed()).then(|| other.head()));
            }
        }
        let contested_at = flood(game, heads, &|_, done| done >= sight);
        let snake = &game.snakes()[index];
        Self { game, snake, clear_at, contested_at, meals, footing: Footing::new(game, snake), sight }
    }

    /// Whether a head on `cell` eats.
    pub fn is_meal(&self, cell: Cell) -> bool {
        self.meals.contains(cell)
    }

    /// Whether the board has more cells than it looks at.
    pub fn is_short_sighted(&self) -> bool {
        self.game.board().size().area() > self.sight
    }

    pub fn footing(&self) -> &Footing<'a> {
        &self.footing
    }

    /// Searches breadth first from `first`, while the tails move on.
    pub fn survey(&self, first: Cell) -> Survey {
        let (game, snake, setup) = (self.game, self.snake, self.game.setup());
        let size = game.board().size();
        let growth = |cell| if self.meals.contains(cell) { setup.grow } else { 0 };
        // After a meal with `flip`, what matters is the way on from the other end.
        let flips = setup.flip && self.meals.contains(first);
        let mut trail = vec![0; size.area()];
        if !setup.pass {
            stamp(game, snake, snake.owed(), flips, &mut trail);
        }
        let mut seen = game.poison_cells().clone();
        let start = if flips { snake.tail() } else { first };
        seen.set(first, true);
        seen.set(start, true);
        if let Some(pushed) = self.footing.pushed_to(first) {
            seen.set(pushed, true);
        }

        let mut survey = Survey { opens_at: size.area() as u16, ..Survey::default() };
        let held = growth(first) + u16::from(flips);
        let mut visits = vec![Visit { cell: start, step: 1, held, is_opposed: false, from: 0 }];
        let mut goal = None;
        while let Some(&Visit { cell, step, held, is_opposed, .. }) = visits.get(survey.room) {
            if survey.room == self.sight {
                // There is more room than it can see, which must do for a way out.
                survey.escapes = true;
                break;
            }
            let from = survey.room as u16;
            survey.room += 1;
            let is_opposed = is_opposed || from > 0 && self.contested_at[size.index(cell)] <= step;
            let is_on_trail = setup.pass || trail[size.index(cell)] > 0 && !(flips && from == 0);
            survey.territory += usize::from(!is_opposed);
            survey.escapes |= is_on_trail;
            survey.escapes_unopposed |= is_on_trail && !is_opposed;
            let has_bonus = |bonus: Bonus| bonus.cell == cell && bonus.steps_left >= step.into();
            if self.meals.contains(cell) || game.timed_bonus().is_some_and(has_bonus) {
                let is_outrun = self.contested_at[size.index(cell)] < step;
                survey.to_sure_meal = survey.to_sure_meal.or((!is_outrun).then_some(step));
                if goal.is_none() {
                    (goal, survey.is_outrun) = (Some(from), is_outrun);
                }
            }
            for next in self.footing.exits(cell, step + 1) {
                let (step, held) = (step + 1, held.saturating_add(growth(next)));
                let is_clear = step >= self.clear_at[size.index(next)]
                    && step.saturating_sub(held) >= trail[size.index(next)];
                // What lies beside the first cell is left behind at once, so is no use later.
                if !is_clear && from > 0 && trail[size.index(next)] > 0 {
                    survey.opens_at = survey.opens_at.min(trail[size.index(next)]);
                }
                let is_reversal = from == 0 && next == snake.head();
                if is_clear && !is_reversal && seen.set(next, true) {
                    visits.push(Visit { cell: next, step, held, is_opposed, from });
                }
            }
        }
        // On ice there is no trail to follow, so room must do.
        if game.tile(snake.head()) == Some(Tile::Ice) && survey.room > 2 * snake.length() {
            (survey.escapes, survey.escapes_unopposed) = (true, true);
        }
        if let Some(mut index) = goal.filter(|_| !flips) {
            while index > 0 {
                survey.path.push(visits[usize::from(index)].cell);
                index = visits[usize::from(index)].from;
            }
        }
        if goal.is_some() || flips {
            survey.path.push(first);
        }
        survey.path.reverse();
        survey
    }
}
