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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::step, rules::Strength};

    #[test]
    fn the_path_runs_from_the_head_to_the_food() {
        for description in ["board: 9x7", "maze: random"] {
            let (mut game, mut pilot) = (Game::new(&description.parse().unwrap(), 1), Pilot::new());
            while game.snakes()[0].score() < 10 {
                let (food, turn) = (game.foods().next(), pilot.turn(&game));
                step(&mut game, [turn, None, None, None]);
                let end = pilot.path().fold(game.snakes()[0].head(), |from, to| {
                    assert_eq!(from.distance(to), 1, "{description}");
                    to
                });
                assert_eq!(Some(end), food, "{description}");
            }
        }
    }

    #[test]
    fn only_an_easy_rival_follows_food_into_a_dead_end() {
        let game = Game::new(&"......##\n.>>>>B.*\n......##\n>A......".parse().unwrap(), 1);
        let turn = |strength| rival_turn(&game, 1, strength);
        assert_eq!(turn(Strength::Easy), Some(Direction::Right));
        assert!(matches!(turn(Strength::Medium), Some(Direction::Up | Direction::Down)));
        assert!(matches!(turn(Strength::Hard), Some(Direction::Up | Direction::Down)));
    }

    #[test]
    fn a_rival_meets_a_head_only_if_it_is_the_longer() {
        let turn = |row| {
            let map = format!("........\n{row}\n........\n........");
            rival_turn(&Game::new(&map.parse().unwrap(), 1), 1, Strength::Medium)
        };
        assert_eq!(turn(".>A*B<<."), Some(Direction::Left));
        assert_ne!(turn(">>A*B<<."), Some(Direction::Left));
    }
}
