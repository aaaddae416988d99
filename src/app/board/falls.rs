//! How a fall is drawn. The game has landed at once; the picture starts so many rows higher, and catches up.

use crate::{
    game::{Cause, Events, Game},
    grid::Cell,
    session::Session,
};

/// What goes over the drop falls this far below the last row, which takes it out of sight.
const OUT_OF_SIGHT: u8 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fall {
    pub rows: u8,
    is_odd_step: bool,
}

impl Fall {
    pub fn of(rows: u8, game: &Game) -> Self {
        Self { rows, is_odd_step: rows > 0 && game.steps() % 2 == 1 }
    }

    /// The two play the same animation, which a browser starts anew when they take turns.
    pub fn class(self) -> &'static str {
        if self.rows == 0 { "" } else { ["falls", "falls-again"][usize::from(self.is_odd_step)] }
    }

    /// The ghosts', and then the snake's. Without gravity there are none.
    pub fn of_snakes(session: &Session) -> Vec<Self> {
        if !session.game().setup().gravity {
            return Vec::new();
        }
        let rows = session.ghosts_on_show().iter().map(|ghost| ghost.fell).chain([session.events.fell]);
        rows.map(|rows| Self::of(rows, session.game())).collect()
    }
}

/// Where a snake's move took its head, before any fall.
pub(super) fn head_before_fall(game: &Game, snake: usize, events: &Events) -> Cell {
    let head = game.snakes()[snake].head();
    Cell::new(head.x, head.y - events.fell)
}

/// Each box after the step from `before` to `after`: where its fall began, and where that ended.
pub(super) fn box_falls(before: &Game, after: &Game, events: &Events) -> Vec<(Cell, Cell)> {
    let (size, way, head) =
        (after.board().size(), after.snakes()[0].heading(), head_before_fall(after, 0, events));
    let pushed_to = before.board().exit(head, way).filter(|_| events.pushed[0]);
    let mut falls = Vec::new();
    // No box overtakes another, so the n-th from the top of a column stays the n-th.
    for x in 0..size.width {
        let column = || (0..size.height).map(move |y| Cell::new(x, y));
        let starts =
            column().filter(|&cell| cell != head && before.spot(cell).has_box() || Some(cell) == pushed_to);
        let mut ends = column().filter(|&cell| after.spot(cell).has_box());
        falls.extend(
            starts.map(|start| (start, ends.next().unwrap_or(Cell::new(x, size.height + OUT_OF_SIGHT)))),
        );
    }
    falls
}

/// The move that a puzzle has just refused because it ends in the drop, made on a copy.
pub(super) fn refused_fall(session: &Session) -> Option<(Game, Events)> {
    let way = session.refused_way.filter(|_| session.events.bumped == Some(Cause::Drop))?;
    let mut game = session.game().clone();
    let events = game.dare(way);
    Some((game, events))
}
