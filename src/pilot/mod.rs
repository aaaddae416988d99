//! The autopilot and the rivals: they read a [`Game`] and return a turn.
//!
//! On an open board the autopilot keeps to one-way [`lanes`], where it can prove that a route is
//! safe ([`position`]) and searches for a quick one ([`route`], [`draft`]). Everywhere else it
//! plays as the rivals do, by looking round before each step ([`survey`], [`instinct`]).

mod draft;
mod instinct;
mod joins;
mod lanes;
mod planner;
mod position;
mod route;
mod survey;
#[cfg(test)]
mod tournament;

pub(crate) use instinct::rival_turn;

use crate::{
    game::{Chance, Game, Stream},
    grid::{Cell, Direction},
};
use planner::Planner;

/// The autopilot, which steers the first snake.
///
/// From the start of a game on an open board it fills the board. With other rules, or when it
/// takes over a game, it does its best. It never looks at the seed, or at food that is yet to come.
///
/// ```
/// use snake::{Game, Outcome, Pilot, step};
///
/// let mut game = Game::new(&"board: 9x7".parse()?, 1);
/// let mut pilot = Pilot::new();
/// while game.outcome().is_none() {
///     let turn = pilot.turn(&game);
///     step(&mut game, [turn, None, None, None]);
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// assert_eq!(game.snakes()[0].length(), 63);
/// # Ok::<(), snake::RulesError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    planner: Planner,
    /// The cells that it means to visit, starting with the one that it last advised.
    path: Vec<Cell>,
    /// The snake's score, and the step at which the pilot first saw that score.
    last_meal: (u32, u32),
}

impl Pilot {
    /// A pilot with no plan yet. It makes one when it is first asked for a turn.
    pub fn new() -> Self {
        Self::default()
    }

    /// The turn to make now. `None` when the game or the snake is finished, or every way is fatal.
    ///
    /// Any game may be passed at any step: a plan is dropped unless the game has followed it.
    pub fn turn(&mut self, game: &Game) -> Option<Direction> {
        self.path.clear();
        let snake = game.snakes().first().filter(|snake| snake.is_alive() && game.outcome().is_none())?;
        if snake.score() != self.last_meal.0 || game.steps() < self.last_meal.1 {
            self.last_meal = (snake.score(), game.steps());
        }
        self.planner.plan(game, &mut self.path);
        if self.path.is_empty() {
            let hunger = (game.steps() - self.last_meal.1) as usize;
            self.path = instinct::pilot_path(game, self.planner.lane_exits(game), hunger);
        }
        way_to(game, 0, *self.path.first()?)
    }

    /// The cells that it means to visit once its last turn has been made, as far as the food.
    pub(crate) fn path(&self) -> impl Iterator<Item = Cell> + '_ {
        self.path.iter().skip(1).copied()
    }
}

/// The turn that takes the head of `snake` to `cell`.
fn way_to(game: &Game, snake: usize, cell: Cell) -> Option<Direction> {
    let snake = &game.snakes()[snake];
    snake.heading().onward().into_iter().find(|&way| game.board().exit(snake.head(), way) == Some(cell))
}

/// A bot's draws for this step. They follow from what is on show, and not from the game's seed.
fn chance(game: &Game, snake: usize) -> Chance {
    let size = game.board().size();
    let food = game.foods().next().map_or(0, |food| size.index(food));
    let scene = food << 16 | size.index(game.snakes()[snake].head());
    Chance::new(scene as u64, Stream::Bots, game.steps().into())
}
