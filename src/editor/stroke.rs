//! One press and drag, which is one step of undo.

use super::{Tool, drawing::Drawing};
use crate::grid::Cell;

pub(super) struct Stroke {
    pub before: Drawing,
    tool: Tool,
    /// The cells that it has passed, the latest last.
    trail: Vec<Cell>,
    /// It takes away what the tool paints, and leaves all else.
    rubs_out: bool,
}

impl Stroke {
    pub fn begin(level: &mut Drawing, tool: Tool, cell: Cell) -> Self {
        let rubs_out = tool.rubs_out(level.map.get(cell));
        let stroke = Self { before: level.clone(), tool, trail: vec![cell], rubs_out };
        stroke.mark(level, cell);
        stroke
    }

    /// Marks every cell on the way to `target`, however fast the pointer went.
    pub fn drag(&mut self, level: &mut Drawing, target: Cell) {
        while let Some(&from) = self.trail.last().filter(|&&at| at != target && self.tool.is_brush()) {
            let cell = step_towards(from, target);
            // A stroke that sets out from a wall on to open ground is drawing more wall.
            let goes_on_rubbing = self.tool != Tool::OneWay && self.tool.rubs_out(level.map.get(cell));
            if self.rubs_out && self.trail.len() == 1 && !goes_on_rubbing {
                (self.rubs_out, *level) = (false, self.before.clone());
            }
            // Dragging back along the snake shortens it.
            if let Some(met) = self.trail.iter().position(|&at| at == cell && self.tool == Tool::Snake) {
                self.trail.truncate(met);
            }
            self.trail.push(cell);
            if self.tool == Tool::OneWay { level.draw_arrows(from, cell) } else { self.mark(level, cell) }
        }
    }

    fn mark(&self, level: &mut Drawing, cell: Cell) {
        match self.tool {
            Tool::Snake => {
                *level = self.before.clone();
                level.draw_snake(&self.trail);
            }
            Tool::Shift => *level = self.before.shifted(self.trail[0], cell),
            tool if !self.rubs_out => level.paint(tool, cell),
            tool if tool.rubs_out(level.map.get(cell)) => level.clear(cell),
            _ => {}
        }
    }
}

/// The next cell, along whichever axis has further to go.
fn step_towards(Cell { x, y }: Cell, target: Cell) -> Cell {
    let nearer = |at: u8, goal: u8| if at < goal { at + 1 } else { at - 1 };
    match x.abs_diff(target.x) >= y.abs_diff(target.y) {
        true => Cell::new(nearer(x, target.x), y),
        false => Cell::new(x, nearer(y, target.y)),
    }
}
