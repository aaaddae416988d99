//! What a snake would meet by going straight, as far as can be seen now.

use crate::{
    game::{Cause, Entry, Game, Snake, Tile},
    grid::{Cell, CellSet, Direction},
    words as w,
    words::Text,
};

/// Each thing comes with the step on which it is met.
#[derive(Default)]
pub(crate) struct Sight {
    /// What is in the way, or else where the view ends: at a box to push, or at an open exit.
    pub obstacle: Option<(Text, usize)>,
    /// The first portal or piece that is passed before it.
    pub landmark: Option<(Text, usize)>,
}

pub(crate) fn look_ahead(game: &Game, seat: usize, way: Direction) -> Sight {
    let (board, snake) = (game.board(), &game.snakes()[seat]);
    let (mut sight, mut tail, mut cell) = (Sight::default(), Tail::of(game, snake), snake.head());
    let mut keys = snake.keys();
    // With wrapping edges the way comes back to the head, so it always ends.
    for steps in 1.. {
        let next = board.neighbour(cell, way);
        if next != board.shifted(cell, way.offset()) {
            sight.landmark.get_or_insert((w::PORTAL, steps));
        }
        let Some(next) = next else { return Sight { obstacle: Some((w::EDGE, steps)), ..sight } };
        tail.follow(next);
        let (entry, tile) = (game.entry(next, way, keys), game.tile(next));
        let obstacle = match entry {
            Err(cause) => Some(barrier(cause)),
            _ if steps == 1 && game.is_patrol_due(next) => Some(w::PATROL),
            Ok(Entry { pushes_to: Some(_), .. }) => {
                Some(if steps == 1 && game.would_crash(seat, way) { w::STUCK_BOX } else { w::BOX })
            }
            _ if tile == Some(Tile::Exit) => Some(w::EXIT),
            _ if game.poison_cells().contains(next) => Some(w::POISON),
            _ if steps == 1 => game.would_crash(seat, way).then_some(w::BODY),
            _ if snake.segments_on(next) == 0 => game.is_covered(next).then_some(w::BODY),
            _ if tail.blocks(next) => Some(w::BODY),
            // The tail will have left it by then.
            _ => (tile == Some(Tile::Ice) && !game.setup().pass).then_some(w::HOLE),
        };
        sight.obstacle = obstacle.map(|thing| (thing, steps));
        if obstacle.is_some() || next == snake.head() {
            break;
        }
        sight.landmark = sight.landmark.or(tile.map(|tile| (passed(tile), steps)));
        keys = keys + u32::from(tile == Some(Tile::Key)) - u32::from(tile == Some(Tile::Lock));
        cell = next;
    }
    sight
}

fn barrier(cause: Cause) -> Text {
    match cause {
        Cause::Lock => w::LOCK,
        Cause::Box => w::STUCK_BOX,
        Cause::Gate => w::SHUT_GATE,
        Cause::OneWay => w::WRONG_WAY,
        Cause::Hole => w::HOLE,
        Cause::Patrol => w::PATROL,
        Cause::Exit => w::SHUT_EXIT,
        Cause::Edge | Cause::Wall | Cause::Itself | Cause::Snake | Cause::HeadOn | Cause::Drop => w::WALL,
    }
}

fn passed(tile: Tile) -> Text {
    match tile {
        Tile::Key => w::KEY,
        Tile::Lock => w::LOCK,
        Tile::Plate => w::PLATE,
        Tile::Gate => w::OPEN_GATE,
        Tile::OneWay(_) => w::ONE_WAY,
        Tile::Ice => w::THIN_ICE,
        Tile::Hole => w::HOLE,
        Tile::Exit => w::EXIT,
    }
}

/// How far the tail has got, as the head goes ahead and eats what is in its way.
struct Tail<'a> {
    game: &'a Game,
    snake: &'a Snake,
    uneaten: CellSet,
    owed: u32,
    /// How many of the body's cells it has left.
    left: usize,
    has_just_moved: bool,
}

impl<'a> Tail<'a> {
    fn of(game: &'a Game, snake: &'a Snake) -> Self {
        let (uneaten, owed) = (game.food_cells().clone(), snake.owed());
        Self { game, snake, uneaten, owed, left: 0, has_just_moved: false }
    }

    fn follow(&mut self, head: Cell) {
        let setup = self.game.setup();
        let beside = self.game.board().ring(head).into_iter().flatten().filter(|_| setup.reach);
        for cell in beside.chain([head]) {
            if self.uneaten.contains(cell) && (cell == head || self.game.has_bare_food(cell)) {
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
        !setup.pass && self.snake.cells().rev().skip(cleared).any(|own| own == cell)
    }
}
