//! From a turn to the cell that it leads to, before anything has moved.

use super::{Game, food};
use crate::{
    grid::{Cell, Direction},
    rules::MAX_SNAKES,
};

/// Each snake's turn for one step. `None`, or a reversal, goes straight on.
pub type Turns = [Option<Direction>; MAX_SNAKES];

/// Where a living snake is about to go.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub heading: Direction,
    /// `None` is beyond a solid edge.
    pub target: Option<Cell>,
    pub keeps_tail: bool,
}

pub(super) type Aims = [Option<Aim>; MAX_SNAKES];

pub(super) fn aim(game: &Game, snake: usize, turn: Option<Direction>) -> Option<Aim> {
    let snake = game.snakes.get(snake).filter(|snake| snake.is_alive())?;
    let is_allowed =
        |&turn: &Direction| turn != snake.heading.opposite() && game.may_leave(snake.head(), turn);
    let heading = turn.filter(is_allowed).unwrap_or(snake.heading);
    let target = game.board().neighbour(snake.head(), heading);
    let keeps_tail = snake.owed > 0 || target.is_some_and(|cell| food::is_within_reach(game, cell));
    Some(Aim { heading, target, keeps_tail })
}
