//! What tells one position of a game from another, for a search.

use super::{Game, Spot, Tile, pieces::patrol::PACE};
use crate::{grid::Cell, rules::Goal};

/// Ends a list of cells, none of which has this column.
const END: u8 = u8::MAX;

impl Game {
    /// Writes all that the rest of the game depends on. Two games of one start that write the same bytes
    /// play on alike, however each got there.
    pub(crate) fn write_position(&self, bytes: &mut Vec<u8>) {
        // Every field is named, so that a new one must be thought about.
        let Self {
            snakes,
            ground,
            bonus,
            roving_poison,
            arrows,
            fed,
            random_foods,
            eaten,
            steps,
            // These never change, or follow from the others.
            rules: _,
            seed: _,
            are_plates_pressed: _,
            elapsed_ms,
            outcome: _,
            winner: _,
            // No rule reads it.
            work: _,
        } = self;
        let setup = self.setup();
        let is_timed =
            setup.flee || setup.boxes || snakes.len() > 1 || matches!(setup.goal, Goal::Seconds(_));
        let beat = if setup.patrols || !self.patrols().is_empty() { steps % PACE } else { 0 };
        let time = if is_timed { [*steps, *elapsed_ms as u32] } else { [beat, 0] };
        let bonus_left = bonus.map_or(0, |bonus| bonus.steps_left);
        write_numbers(bytes, &[time[0], time[1], bonus_left, *eaten, *fed as u32, *random_foods as u32]);

        for snake in snakes {
            write_cells(bytes, snake.cells());
            bytes.push(snake.heading as u8);
            write_numbers(bytes, &[snake.owed, snake.keys]);
            if setup.flip {
                bytes.extend((0..snake.length()).map(|index| snake.segment(index).entered as u8));
                bytes.push(snake.flipped_heading() as u8);
            }
            if snakes.len() > 1 {
                bytes.extend([snake.is_alive().into(), snake.daze.unwrap_or(END)]);
                write_numbers(bytes, &[snake.score, snake.eaten, snake.moves() - snake.last_meal]);
            }
        }
        write_cells(bytes, self.foods());
        write_cells(bytes, self.poisons());
        write_cells(bytes, roving_poison.iter().copied());
        write_cells(bytes, self.bonus().into_iter());
        if setup.bricks {
            write_cells(bytes, ground.board.walls().iter());
        }
        if setup.arrows {
            arrows.iter().for_each(|arrow| write_cells(bytes, arrow.iter().copied()));
        }
        for patrol in self.patrols() {
            bytes.extend([patrol.cell.x, patrol.cell.y, patrol.next.x, patrol.next.y, patrol.heading as u8]);
        }
        self.spots().for_each(|(cell, spot)| bytes.extend([cell.x, cell.y, code(spot)]));
    }
}

fn write_numbers(bytes: &mut Vec<u8>, numbers: &[u32]) {
    numbers.iter().for_each(|number| bytes.extend(number.to_le_bytes()));
}

fn write_cells(bytes: &mut Vec<u8>, cells: impl Iterator<Item = Cell>) {
    cells.for_each(|cell| bytes.extend([cell.x, cell.y]));
    bytes.push(END);
}

fn code(spot: Spot) -> u8 {
    let tile = match spot.tile {
        None => 0,
        Some(Tile::Key) => 1,
        Some(Tile::Lock) => 2,
        Some(Tile::Plate) => 3,
        Some(Tile::Gate) => 4,
        Some(Tile::Ice) => 5,
        Some(Tile::Hole) => 6,
        Some(Tile::Exit) => 7,
        Some(Tile::OneWay(way)) => 8 + way as u8,
    };
    tile << 1 | u8::from(spot.has_box())
}
