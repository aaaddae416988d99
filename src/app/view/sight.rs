//! What player one would meet by going straight, as far as can be seen now.

use crate::{
    game::Game,
    grid::{Cell, CellSet, Direction},
    words::{self as w, Text},
};

#[derive(Default)]
pub(crate) struct Sight {
    /// With the step on which it is met.
    pub obstacle: Option<(Text, usize)>,
    pub portal_at: Option<usize>,
}

pub(crate) fn look_ahead(game: &Game, way: Direction) -> Sight {
    let (board, snake) = (game.board(), &game.snakes()[0]);
    let (mut sight, mut tail, mut cell) = (Sight::default(), Tail::of(game), snake.head());
    // With wrapping edges the way comes back to the head, so it always ends.
    for steps in 1.. {
        let next = board.neighbour(cell, way);
        if next != board.shifted(cell, way.offset()) {
            sight.portal_at.get_or_insert(steps);
        }
        let Some(next) = next else { return Sight { obstacle: Some((w::EDGE, steps)), ..sight } };
        tail.follow(next);
        let obstacle = match () {
            _ if !board.is_open(next) => Some(w::WALL),
            _ if game.poison_cells().contains(next) => Some(w::POISON),
            _ if steps == 1 => game.would_crash(0, way).then_some(w::BODY),
            _ if snake.segments_on(next) == 0 => game.is_covered(next).then_some(w::BODY),
            _ => tail.blocks(next).then_some(w::BODY),
        };
        sight.obstacle = obstacle.map(|thing| (thing, steps));
        if obstacle.is_some() || next == snake.head() {
            break;
        }
        cell = next;
    }
    sight
}

/// How far the tail has got, as the head goes ahead and eats what is in its way.
struct Tail<'a> {
    game: &'a Game,
    uneaten: CellSet,
    owed: u32,
    /// How many of the body's cells it has left.
    left: usize,
    has_just_moved: bool,
}

impl<'a> Tail<'a> {
    fn of(game: &'a Game) -> Self {
        let (uneaten, owed) = (game.food_cells().clone(), game.snakes()[0].owed());
        Self { game, uneaten, owed, left: 0, has_just_moved: false }
    }

    fn follow(&mut self, head: Cell) {
        let setup = self.game.setup();
        let beside = self.game.board().ring(head).into_iter().flatten().filter(|_| setup.reach);
        for cell in beside.chain([head]) {
            if self.uneaten.contains(cell) {
                self.uneaten.set(cell, false);
                self.owed += u32::from(setup.grow);
            }
        }
        self.has_just_moved = self.owed == 0;
        self.left += usize::from(self.has_just_moved);
        self.owed = self.owed.saturating_sub(1);
    }

    fn blocks(&self, cell: Cell) -> bool {
        let setup = self.game.setup();
        let cleared = self.left - usize::from(setup.solid_tail && self.has_just_moved);
        !setup.pass && self.game.snakes()[0].cells().rev().skip(cleared).any(|own| own == cell)
    }
}
