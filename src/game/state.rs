//! What a game holds, and what can be read from it.

use super::{Bonus, Outcome, Snake, ground::Ground};
use crate::{
    grid::{Board, Cell, CellSet},
    rules::{Rules, Setup},
};

/// What a step counts as, in game time, when there is no clock.
const CLOCKLESS_STEP_MS: u32 = 135;
/// `speedup` takes the tick down to this and no further.
const FASTEST_SPEEDUP_MS: u32 = 50;

/// A game in progress. [`step`](super::step()) moves it on.
///
/// ```
/// use snake::{Cell, Game, Rules};
///
/// let game = Game::new(&Rules::default(), 7);
/// assert_eq!(game.snakes()[0].head(), Cell::new(4, 7));
/// assert_eq!(game.foods().count(), 1);
/// assert_eq!(game.outcome(), None);
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) seed: u64,
    pub(super) ground: Ground,
    pub(super) snakes: Vec<Snake>,
    pub(super) bonus: Option<Bonus>,
    /// The one poison that `poison: on` moves about; a map's poisons stay where they are.
    pub(super) roving_poison: Option<Cell>,
    /// How much of `feed` is used up.
    pub(super) fed: usize,
    pub(super) random_foods: u64,
    /// Foods eaten by all snakes.
    pub(super) eaten: u32,
    pub(super) steps: u32,
    pub(super) elapsed_ms: u64,
    pub(super) outcome: Option<Outcome>,
    pub(super) winner: Option<usize>,
}

impl Game {
    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seed that chance follows.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The board, with the walls and portals that it has now.
    pub fn board(&self) -> &Board {
        &self.ground.board
    }

    /// Every snake, dead ones too: the players', then the rivals.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The cells that hold food, in reading order.
    pub fn foods(&self) -> impl Iterator<Item = Cell> + '_ {
        self.ground.foods().iter()
    }

    /// The cells that hold poison, in reading order.
    pub fn poisons(&self) -> impl Iterator<Item = Cell> + '_ {
        self.ground.poisons().iter()
    }

    /// The cell that holds the bonus, while there is one.
    pub fn bonus(&self) -> Option<Cell> {
        self.bonus.map(|bonus| bonus.cell)
    }

    /// How many steps have been made.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Game time in milliseconds: the sum of the ticks of the steps made.
    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// How long the next step lasts, in milliseconds.
    pub fn tick_ms(&self) -> u32 {
        let setup = self.setup();
        let Some(tick) = setup.tick.map(u32::from) else { return CLOCKLESS_STEP_MS };
        let quickened = tick.saturating_sub(self.eaten.saturating_mul(setup.speedup.into()));
        quickened.max(tick.min(FASTEST_SPEEDUP_MS))
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The index of the snake that won, if one has.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    pub(crate) fn setup(&self) -> &Setup {
        self.rules.setup()
    }

    pub(crate) fn food_cells(&self) -> &CellSet {
        self.ground.foods()
    }

    pub(crate) fn poison_cells(&self) -> &CellSet {
        self.ground.poisons()
    }

    pub(crate) fn timed_bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// Whether a living snake lies on `cell`.
    pub(crate) fn is_covered(&self, cell: Cell) -> bool {
        self.ground.is_covered(cell)
    }

    /// The length that fills the board.
    pub(crate) fn capacity(&self) -> usize {
        self.board().open().len() - self.ground.poisons().len()
    }

    pub(super) fn living(&self) -> impl Iterator<Item = &Snake> {
        self.snakes.iter().filter(|snake| snake.is_alive())
    }

    /// Whether the count of foods eaten passed a multiple of `every` in a step that ate `meal`.
    pub(super) fn reached_multiple(&self, every: u32, meal: u32) -> bool {
        self.eaten / every > (self.eaten - meal) / every
    }
}
