use super::{instinct, planner::Planner, way::way_to};
use crate::{
    game::Game,
    grid::{Cell, Direction},
};

/// The autopilot, which steers the first snake.
///
/// From the start of a game on an open board it fills the board; `docs/autopilot.md` has the exact
/// promise. With other rules, or when it takes over a game, it does its best. It never looks at
/// the seed, or at food that is yet to come.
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
        let planned = self.path.first().and_then(|&cell| way_to(game, 0, cell));
        // The last lap of an odd-by-odd board is on the tail's heels, which some rules make fatal.
        planned.filter(|&way| !game.would_crash(0, way)).or_else(|| {
            let hunger = (game.steps() - self.last_meal.1) as usize;
            self.path = instinct::pilot_path(game, self.planner.lane_exits(game), hunger);
            way_to(game, 0, *self.path.first()?)
        })
    }

    /// The cells that it means to visit once its last turn has been made, as far as the food.
    pub(crate) fn path(&self) -> impl Iterator<Item = Cell> + '_ {
        self.path.iter().skip(1).copied()
    }
}
