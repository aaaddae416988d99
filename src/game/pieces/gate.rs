//! Plates and gates: the gates are open while every plate of the map is pressed.

use crate::{
    game::{Events, Game, Tile},
    grid::Cell,
};

impl Game {
    /// Whether a box or a snake is on the plate at `cell`.
    pub(crate) fn is_pressed(&self, cell: Cell) -> bool {
        self.spot(cell).has_box() || self.is_covered(cell)
    }

    /// Whether the gate at `cell` is open for the coming step. It waits for a snake or a fallen box that lies in it.
    pub(crate) fn is_gate_open(&self, cell: Cell) -> bool {
        self.are_plates_pressed || self.is_pressed(cell)
    }

    /// The gates that are walls for the coming step, in reading order.
    pub(crate) fn shut_gates(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells_of(Tile::Gate).filter(|&cell| !self.is_gate_open(cell))
    }
}

/// The plates that `boxes` brings are for its own boxes, and work no gate.
pub fn follow_plates(game: &mut Game, events: &mut Events) {
    let layout = game.rules.layout();
    let are_pressed = layout.has_gates && layout.plates.iter().all(|&plate| game.is_pressed(plate));
    if std::mem::replace(&mut game.are_plates_pressed, are_pressed) != are_pressed {
        // A fall can undo what the move did, and then there is nothing to tell.
        (events.gates_opened, events.gates_shut) =
            (are_pressed && !events.gates_shut, !are_pressed && !events.gates_opened);
    }
}
