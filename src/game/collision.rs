//! What a snake hits.

use super::{
    Cause, Game,
    aim::{Aim, Aims},
};
use crate::grid::Cell;

/// What snake `index` hits, judged on the bodies as they are once the tails have moved.
pub(super) fn judge(game: &Game, aims: &Aims, index: usize) -> Option<Cause> {
    let Some(target) = aims[index]?.target else { return Some(Cause::Edge) };
    if let Some(cause) = obstacle(game, aims, index) {
        return Some(cause);
    }
    let (setup, snake) = (game.setup(), &game.snakes[index]);
    let mut cause = None;
    for (other_index, other) in game.snakes.iter().enumerate().filter(|(_, other)| other.is_alive()) {
        let other_aim = aims[other_index];
        let hits_body = stays_on(game, aims, other_index, target, index);
        if other_index == index {
            if hits_body && !setup.pass {
                return Some(Cause::Itself);
            }
            continue;
        }
        let other_target = other_aim.and_then(|aim| aim.target);
        let swaps = target == other.head() && other_target == Some(snake.head());
        let loses_the_cell = other_target == Some(target)
            && other.length() >= snake.length()
            && obstacle(game, aims, other_index).is_none();
        if swaps || loses_the_cell {
            cause = Some(Cause::HeadOn);
        } else if hits_body {
            cause = cause.or(Some(Cause::Snake));
        }
    }
    cause
}

/// The wall or the piece that keeps snake `index` out of the cell that it aims at.
fn obstacle(game: &Game, aims: &Aims, index: usize) -> Option<Cause> {
    let aim = aims[index]?;
    let target = aim.target?;
    let blocks_box = |beyond: Cell| {
        game.is_patrol_due(beyond)
            || (0..game.snakes.len()).any(|other| {
                // Two heads on one box are a meeting of heads, which the longer survives.
                let is_elsewhere = aims[other].is_some_and(|theirs| theirs.target != aim.target);
                stays_on(game, aims, other, beyond, index) || is_elsewhere && takes(game, aims, other, beyond)
            })
    };
    let entry = game.entry_among(target, aim.heading, game.snakes[index].keys, &blocks_box);
    entry.err().or_else(|| game.is_patrol_due(target).then_some(Cause::Patrol))
}

/// Whether snake `index` lies on `cell` once its tail has moved, as snake `comer` finds it.
fn stays_on(game: &Game, aims: &Aims, index: usize, cell: Cell, comer: usize) -> bool {
    let snake = &game.snakes[index];
    // In a brawl another snake may crash in this step and stay on the board, tail and all.
    let is_tail_solid = game.setup().solid_tail || game.setup().is_brawl() && index != comer;
    let tail_leaves = !is_tail_solid && aims[index].is_some_and(|aim| !aim.keeps_tail);
    snake.is_alive() && snake.segments_on(cell) > u16::from(tail_leaves && snake.tail() == cell)
}

/// Whether snake `index` aims its head at `cell`, or a box.
fn takes(game: &Game, aims: &Aims, index: usize, cell: Cell) -> bool {
    let Some(Aim { heading, target: Some(target), .. }) = aims[index] else { return false };
    target == cell || game.spot(target).has_box() && game.board().exit(target, heading) == Some(cell)
}
