//! A patrol: it walks to and fro at half a snake's pace, and kills a head that it meets.
//!
//! Its move is settled at the end of the step before, so a player or a bot can know it for certain.

use crate::{
    game::{Game, Mover, Patrol, Tile, work},
    grid::{Cell, Direction},
};

/// A patrol moves once in this many steps.
pub const PACE: u32 = 2;

impl Game {
    /// Whether a patrol moves on to `cell` in the coming step, or rests on it.
    pub(crate) fn is_patrol_due(&self, cell: Cell) -> bool {
        self.patrols().iter().any(|patrol| patrol.next == cell)
    }

    /// Where `patrol` will be after each step from the coming one on, if only what is on the board
    /// now turns it back. `has_snake` says whether one is on a cell after so many steps.
    pub(crate) fn beat<'a>(
        &'a self,
        patrol: Patrol,
        has_snake: &'a dyn Fn(Cell, u32) -> bool,
    ) -> impl Iterator<Item = Cell> + 'a {
        let (mut cell, mut heading) = (patrol.next, patrol.heading);
        (0..).map(move |made| {
            if made > 0 && moves_after(self.steps + made) {
                let is_clear = |to| (to == patrol.cell || is_open_ground(self, to)) && !has_snake(to, made);
                (cell, heading) = stride(self, cell, heading, &is_clear);
            }
            cell
        })
    }
}

/// Makes the moves that were settled. A patrol that a head has run into stays, to be seen there.
pub fn walk(game: &mut Game, is_hit: impl Fn(Cell) -> bool) {
    for index in 0..game.patrols().len() {
        game.work.add(work::MOVE);
        let Patrol { cell, heading, next, .. } = game.patrols()[index];
        // Of two that make for one cell, the first gets it.
        let to = if is_hit(cell) || game.spot(next).mover.is_some() { cell } else { next };
        game.ground.set_mover(cell, None);
        game.ground.set_mover(to, Some(Mover::Patrol));
        game.ground.tiles.patrols_mut()[index] = Patrol { previous: cell, ..Patrol::new(to, heading) };
    }
}

/// Settles each patrol's move for the coming step.
pub fn plan(game: &mut Game) {
    if !moves_after(game.steps) {
        return;
    }
    for index in 0..game.patrols().len() {
        let patrol = game.patrols()[index];
        let is_clear = |to| is_open_ground(game, to) && !game.is_covered(to);
        let (next, heading) = stride(game, patrol.cell, patrol.heading, &is_clear);
        game.ground.tiles.patrols_mut()[index] = Patrol { next, heading, ..patrol };
    }
}

fn moves_after(steps: u32) -> bool {
    (steps + 1).is_multiple_of(PACE)
}

/// On if it can, else back, else nowhere. It crosses a wrapping edge, but turns back at a portal.
fn stride(game: &Game, cell: Cell, heading: Direction, is_clear: &dyn Fn(Cell) -> bool) -> (Cell, Direction) {
    let go =
        |way: Direction| Some((game.board().shifted(cell, way.offset()).filter(|&to| is_clear(to))?, way));
    go(heading).or_else(|| go(heading.opposite())).unwrap_or((cell, heading))
}

/// Snakes aside.
fn is_open_ground(game: &Game, cell: Cell) -> bool {
    let spot = game.spot(cell);
    game.board().is_open(cell)
        && matches!(spot.tile, None | Some(Tile::Ice))
        && spot.mover.is_none()
        && !game.ground.has_item(cell)
}
