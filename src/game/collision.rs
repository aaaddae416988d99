//! What a snake hits.

use super::{
    Cause, Game,
    aim::{Aims, aim},
};
use crate::grid::Direction;

impl Game {
    /// Whether `snake` would crash by turning to `direction`, if the others stayed where they are.
    ///
    /// A reversal is judged as going straight on. A snake that is dead, or not in the game, never would.
    ///
    /// ```
    /// use snake::{Direction, Game};
    ///
    /// let game = Game::new(&"start: 16,7".parse()?, 1);
    /// assert!(game.would_crash(0, Direction::Right));
    /// assert!(!game.would_crash(0, Direction::Up));
    /// # Ok::<(), snake::RulesError>(())
    /// ```
    pub fn would_crash(&self, snake: usize, direction: Direction) -> bool {
        let aims =
            std::array::from_fn(|index| (index == snake).then(|| aim(self, snake, Some(direction)))?);
        snake < self.snakes.len() && judge(self, &aims, snake).is_some()
    }
}

/// What snake `index` hits, judged on the bodies as they are once the tails have moved.
pub(super) fn judge(game: &Game, aims: &Aims, index: usize) -> Option<Cause> {
    let Some(target) = aims[index]?.target else { return Some(Cause::Edge) };
    if game.board().walls().contains(target) {
        return Some(Cause::Wall);
    }
    let (setup, snake) = (game.setup(), &game.snakes[index]);
    let mut cause = None;
    for (other_index, other) in game.snakes.iter().enumerate().filter(|(_, other)| other.is_alive()) {
        let other_aim = aims[other_index];
        let tail_leaves = !setup.solid_tail && other_aim.is_some_and(|aim| !aim.keeps_tail);
        let leaving_target = u16::from(tail_leaves && other.tail() == target);
        let hits_body = other.segments_on(target) > leaving_target;
        if other_index == index {
            if hits_body && !setup.pass {
                return Some(Cause::Itself);
            }
            continue;
        }
        let other_target = other_aim.and_then(|aim| aim.target);
        let swaps = target == other.head() && other_target == Some(snake.head());
        let loses_the_cell = other_target == Some(target) && other.length() >= snake.length();
        if swaps || loses_the_cell {
            cause = Some(Cause::HeadOn);
        } else if hits_body {
            cause = cause.or(Some(Cause::Snake));
        }
    }
    cause
}
