//! What a game holds, and what can be read from it.

use super::{
    Bonus, Outcome, Patrol, Snake, Spot, Tile,
    ground::Ground,
    work::{self, Work},
};
use crate::{
    grid::{Board, Cell, CellSet},
    rules::{Goal, Rules, Setup},
};

/// What a step counts as, in game time, when there is no clock.
const CLOCKLESS_STEP_MS: u32 = 135;
/// `speedup` takes the tick down to this and no further.
const FASTEST_SPEEDUP_MS: u32 = 50;
/// The most one-ways that `arrows` keeps on any board.
pub(super) const MOST_ARROWS: usize = 30;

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
    /// Whether the map has gates, and all its plates were pressed at the end of the last step.
    pub(super) are_plates_pressed: bool,
    /// The one-ways that `arrows` has laid. Each new one takes the next slot, round and round.
    pub(super) arrows: [Option<Cell>; MOST_ARROWS],
    /// How much of `feed` is used up.
    pub(super) fed: usize,
    pub(super) random_foods: u64,
    /// Foods eaten by all snakes.
    pub(super) eaten: u32,
    pub(super) steps: u32,
    pub(super) elapsed_ms: u64,
    pub(super) outcome: Option<Outcome>,
    pub(super) winner: Option<usize>,
    pub(super) work: Work,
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

    /// What it has cost so far, in looks at a cell.
    pub(crate) fn work(&self) -> u64 {
        self.work.units()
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

    /// The pieces on `cell`.
    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        self.work.add(work::LOOK);
        self.ground.tiles.get(cell)
    }

    pub(crate) fn tile(&self, cell: Cell) -> Option<Tile> {
        self.spot(cell).tile
    }

    /// Every cell that has a piece, in reading order. It takes next to no time where there are none.
    pub(crate) fn spots(&self) -> impl Iterator<Item = (Cell, Spot)> + '_ {
        self.ground.tiles.occupied().iter().map(|cell| (cell, self.spot(cell)))
    }

    /// The cells that have `tile`, in reading order. A lock that is among the foods has that food inside.
    pub(crate) fn cells_of(&self, tile: Tile) -> impl Iterator<Item = Cell> + '_ {
        self.spots().filter(move |(_, spot)| spot.tile == Some(tile)).map(|(cell, _)| cell)
    }

    /// The map's patrols in reading order, and then those that meals have added. Each keeps its place.
    pub(crate) fn patrols(&self) -> &[Patrol] {
        self.ground.tiles.patrols()
    }

    /// Whether there is a piece on the board, or a twist that will bring one.
    pub(crate) fn has_pieces(&self) -> bool {
        !self.ground.tiles.occupied().is_empty() || self.setup().adds_pieces()
    }

    /// Whether `cell` has a food that is neither locked up nor in a box.
    pub(crate) fn has_bare_food(&self, cell: Cell) -> bool {
        self.food_cells().contains(cell) && !self.spot(cell).shuts_in()
    }

    /// The length that fills the board.
    pub(crate) fn capacity(&self) -> usize {
        let lost = match self.setup().goal {
            // Breaking all the ice is no way round the exit.
            Goal::Exit => 0,
            _ => self.ground.tiles.holes() + self.rules.layout().box_count + self.patrols().len(),
        };
        self.board().open().len() - self.ground.poisons().len() - lost
    }

    pub(super) fn living(&self) -> impl Iterator<Item = &Snake> {
        self.snakes.iter().filter(|snake| snake.is_alive())
    }

    /// Whether the count of foods eaten passed a multiple of `every` in a step that ate `meal`.
    pub(super) fn reached_multiple(&self, every: u32, meal: u32) -> bool {
        self.eaten / every > (self.eaten - meal) / every
    }
}
