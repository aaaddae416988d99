//! A bot with a person's limits, for judging how hard a game is. The page never runs it.

use std::collections::VecDeque;

use super::{instinct::best_path, way::way_to};
use crate::{
    game::{Chance, Game, Stream, step},
    grid::{CellSet, Direction},
};

/// The tick at which [`Limits::late_turns`] holds. They grow with the square of the pace.
const USUAL_TICK_MS: usize = 135;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    Beginner,
    Regular,
    Expert,
}

/// All but the first are chances in a hundred.
struct Limits {
    /// How long it takes to notice where food has appeared or run to.
    reaction_ms: u64,
    /// That a turn comes a step late. It is twice as likely straight after another turn.
    late_turns: usize,
    /// That `grace` is time enough to mend a fatal late turn.
    rescues: usize,
    /// That it looks for a trap before a step.
    foresight: usize,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Regular, Self::Expert];

    fn limits(self) -> Limits {
        match self {
            Self::Beginner => Limits { reaction_ms: 400, late_turns: 25, rescues: 60, foresight: 50 },
            Self::Regular => Limits { reaction_ms: 280, late_turns: 10, rescues: 75, foresight: 85 },
            Self::Expert => Limits { reaction_ms: 220, late_turns: 3, rescues: 85, foresight: 100 },
        }
    }
}

/// Steers the first snake through one game. The same seed makes the same slips.
pub(crate) struct Human {
    limits: Limits,
    chance: Chance,
    /// What it has seen, from one reaction time ago until now.
    glimpses: VecDeque<Glimpse>,
    has_just_turned: bool,
}

struct Glimpse {
    at_ms: u64,
    eaten: u32,
    foods: CellSet,
}

impl Human {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let chance = Chance::new(seed, Stream::Bots, skill as u64);
        Self { limits: skill.limits(), chance, glimpses: VecDeque::new(), has_just_turned: false }
    }

    /// Plays `game` to its end, or until it has lasted `most_ms`.
    pub fn play(mut self, mut game: Game, most_ms: u64) -> Game {
        while game.outcome().is_none() && game.elapsed_ms() < most_ms {
            let turn = self.turn(&game);
            step(&mut game, [turn, None, None, None]);
        }
        game
    }

    /// Its turn for this step. Ask once a step.
    pub fn turn(&mut self, game: &Game) -> Option<Direction> {
        let heading = game.snakes()[0].heading();
        let seen = self.as_seen(game);
        let turn = self.choose(&seen).filter(|&way| way != heading && !self.is_late(game));
        self.has_just_turned = turn.is_some();
        turn
    }

    /// The game with its food as it was a reaction time ago. It knows what it has done itself.
    fn as_seen(&mut self, game: &Game) -> Game {
        let (now, eaten) = (game.elapsed_ms(), game.snakes()[0].eaten());
        self.glimpses.push_back(Glimpse { at_ms: now, eaten, foods: game.food_cells().clone() });
        let reaction_ms = if game.setup().tick.is_some() { self.limits.reaction_ms } else { 0 };
        while self.glimpses.get(1).is_some_and(|next| next.at_ms + reaction_ms <= now) {
            self.glimpses.pop_front();
        }
        let then = &self.glimpses[0];
        if then.eaten != eaten {
            let is_still_there = |cell| then.foods.contains(cell) && game.food_cells().contains(cell);
            game.with_foods(&CellSet::matching(game.board().size(), is_still_there))
        } else if game.setup().boxes {
            game.clone()
        } else {
            game.with_foods(&then.foods)
        }
    }

    /// The shortest way, with as few turns as it can see to.
    fn choose(&mut self, game: &Game) -> Option<Direction> {
        let snake = &game.snakes()[0];
        let ahead = game.board().exit(snake.head(), snake.heading());
        let looks = self.happens(self.limits.foresight);
        let path = best_path(game, 0, |step| {
            let errand = 2 * step.distance() + u32::from(Some(step.cell) != ahead);
            let care = || step.danger() + step.confinement().unwrap_or(errand);
            2 * step.poison() + if looks { care() } else { errand }
        });
        way_to(game, 0, *path.first()?)
    }

    fn is_late(&mut self, game: &Game) -> bool {
        let tick_ms = game.tick_ms() as usize;
        let haste = 1 + usize::from(self.has_just_turned);
        let late_turns = haste * self.limits.late_turns * USUAL_TICK_MS.pow(2) / tick_ms.pow(2);
        let has_grace =
            game.setup().grace && game.snakes().len() == 1 && game.would_crash(0, game.snakes()[0].heading());
        game.setup().tick.is_some()
            && self.happens(late_turns)
            && !(has_grace && self.happens(self.limits.rescues))
    }

    fn happens(&mut self, in_a_hundred: usize) -> bool {
        self.chance.below(100) < in_a_hundred
    }
}
