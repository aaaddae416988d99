//! When a head can be on a cell: once the bodies have left it, and if its pieces allow.

use crate::{
    game::{Cause, Game, Snake, Tile},
    grid::{Cell, Direction},
};

/// Patrols are followed for this many steps. By then a snake has turned some of them back.
const FORESIGHT: usize = 15;

/// The pieces, as one snake sees them.
pub(super) struct Footing<'a> {
    game: &'a Game,
    snake: &'a Snake,
    /// For each cell, a bit for each step on which a head would meet a patrol there. It is empty in
    /// a game without pieces.
    beats: Vec<u16>,
}

impl<'a> Footing<'a> {
    pub fn new(game: &'a Game, snake: &'a Snake) -> Self {
        Self { game, snake, beats: if game.has_pieces() { beats(game) } else { Vec::new() } }
    }

    /// The cells that a head on `cell` can enter on `step` without a push, bodies aside.
    pub fn exits(&self, cell: Cell, step: u16) -> impl Iterator<Item = Cell> + '_ {
        let game = self.game;
        Direction::ALL.into_iter().filter_map(move |way| {
            let next = game.board().exit(cell, way)?;
            let lets_in = || {
                let entry = || game.entry_among(next, way, self.snake.keys(), &|_| true);
                (game.spot(next).is_bare() || matches!(entry(), Ok(_) | Err(Cause::Patrol)))
                    && !self.will_kill(next, step)
            };
            (self.beats.is_empty() || game.may_leave(cell, way) && lets_in()).then_some(next)
        })
    }

    /// Whether `cell` will have a patrol on `step`, or be a hole by the time that it is free.
    pub fn will_kill(&self, cell: Cell, step: u16) -> bool {
        let beat = self.beats.get(self.game.board().size().index(cell));
        beat.and_then(|beat| beat.checked_shr(step.into())).is_some_and(|bits| bits & 1 == 1)
            || self.game.tile(cell) == Some(Tile::Ice) && self.game.is_covered(cell)
    }

    /// Where a box ends up if the snake's next step is to `first`.
    pub fn pushed_to(&self, first: Cell) -> Option<Cell> {
        let (game, snake) = (self.game, self.snake);
        let leads_there = |&way: &Direction| game.board().exit(snake.head(), way) == Some(first);
        let way = snake.heading().onward().into_iter().find(leads_there)?;
        game.entry_among(first, way, snake.keys(), &|_| false).ok()?.pushes_to
    }
}

fn beats(game: &Game) -> Vec<u16> {
    let size = game.board().size();
    let (mut beats, mut clear_at) = (vec![0; size.area()], vec![0; size.area()]);
    for snake in game.snakes().iter().filter(|snake| snake.is_alive()) {
        stamp(game, snake, snake.owed(), false, &mut clear_at);
    }
    let has_snake = |cell, steps| u32::from(clear_at[size.index(cell)]) > steps;
    for &patrol in game.patrols() {
        let cells = std::iter::once(patrol.cell).chain(game.beat(patrol, &has_snake));
        for (step, cell) in cells.take(FORESIGHT).enumerate() {
            // It kills on the step that it arrives, and on the one that it leaves.
            beats[size.index(cell)] |= 0b11 << step;
        }
    }
    beats
}

/// Notes on each cell of `snake` the first step on which it can be entered, if the end that
/// leaves first is `held` back for so many steps.
pub(super) fn stamp(game: &Game, snake: &Snake, held: u32, from_head: bool, clear_at: &mut [u16]) {
    let wait = u16::try_from(held + u32::from(game.setup().solid_tail)).unwrap_or(u16::MAX);
    for (index, cell) in snake.cells().enumerate() {
        let moves = if from_head { index + 1 } else { snake.length() - index };
        let slot = &mut clear_at[game.board().size().index(cell)];
        *slot = wait.saturating_add(moves as u16).max(*slot);
    }
}
