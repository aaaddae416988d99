use super::{Events, Game, Swerves, Turns, step};
use crate::rules::Rules;

/// Steps between kept games, at first. Seeking replays fewer steps than lie between two.
const FIRST_SPACING: u32 = 256;
/// Past this many kept games every second one goes, so their memory stays bounded.
const MOST_KEPT: usize = 64;

/// A game and the turns that led to it. Saves, links, ghosts and rewinding are all this one thing.
///
/// ```
/// use snake::{Direction, Rules, Run};
///
/// let mut run = Run::new(&Rules::default(), 7);
/// run.step([Some(Direction::Up), None, None, None]);
/// run.step([None; 4]);
///
/// let link = format!("https://example.org/snake/{}", run.watch_fragment());
/// let checked = Run::verify(&link)?;
/// assert_eq!(checked.game().to_string(), run.game().to_string());
/// assert_eq!(checked.game_at(1).snakes()[0].head().y, 6);
/// # Ok::<(), snake::RunError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Run {
    game: Game,
    swerves: Vec<Swerves>,
    /// The game at every multiple of `spacing`.
    kept: Vec<Game>,
    spacing: u32,
    meal_times: Vec<u64>,
}

impl Run {
    /// The most steps that a run records.
    pub const MAX_STEPS: u32 = 10_000_000;

    /// Starts recording a new game.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        // A run's board is settled, whatever window it is watched in.
        let game = Game::new(&rules.fitted(rules.setup().size), seed);
        Self {
            kept: vec![game.clone()],
            game,
            swerves: Vec::new(),
            spacing: FIRST_SPACING,
            meal_times: Vec::new(),
        }
    }

    /// Makes a [`step`] and records it, unless the game has ended, the move is refused or the run is at its longest.
    pub fn step(&mut self, turns: Turns) -> Events {
        if self.game.outcome.is_some() || self.game.steps == Self::MAX_STEPS {
            return Events::default();
        }
        let mut swerves = Swerves::default();
        for (index, snake) in self.game.snakes.iter().enumerate() {
            if let Some(turn) = turns[index].filter(|_| snake.is_alive()) {
                swerves = swerves.with(index, snake.heading().swerve_to(turn));
            }
        }
        let events = step(&mut self.game, turns);
        if events.bumped.is_some() {
            return events;
        }
        self.swerves.push(swerves);
        self.meal_times.resize(self.game.snakes[0].eaten as usize, self.game.elapsed_ms);
        self.keep();
        events
    }

    /// The game after the last step.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game after `steps` steps, or after the last if there are fewer.
    pub fn game_at(&self, steps: u32) -> Game {
        let steps = steps.min(self.game.steps);
        let mut game = self.kept[(steps / self.spacing) as usize].clone();
        while game.steps < steps {
            self.replay_step(&mut game);
        }
        game
    }

    /// Moves an earlier game of this run on by its recorded step, if it has one.
    pub(crate) fn replay_step(&self, game: &mut Game) -> Option<Events> {
        let turns = self.swerves.get(game.steps as usize)?.turns(game);
        Some(step(game, turns))
    }

    /// Forgets all but the first `steps` steps.
    pub(crate) fn rewind(&mut self, steps: u32) {
        self.game = self.game_at(steps);
        self.swerves.truncate(self.game.steps as usize);
        self.meal_times.truncate(self.game.snakes[0].eaten as usize);
        self.kept.truncate((self.game.steps / self.spacing) as usize + 1);
    }

    /// The game time at which player one ate each of their foods.
    pub(crate) fn meal_times(&self) -> &[u64] {
        &self.meal_times
    }

    pub(crate) fn swerves(&self) -> &[Swerves] {
        &self.swerves
    }

    fn keep(&mut self) {
        if !self.game.steps.is_multiple_of(self.spacing) {
            return;
        }
        self.kept.push(self.game.clone());
        if self.kept.len() > MOST_KEPT {
            self.spacing *= 2;
            self.kept.retain(|game| game.steps.is_multiple_of(self.spacing));
        }
    }
}
