//! `gravity`: after a move, the snake and the boxes fall until they are held.

use super::{
    Cause, Events, Game, Mover, Tile,
    pieces::{exit, gate, lock},
};
use crate::{grid::Cell, rules::Support};

/// Lets everything fall a cell at a time. It stops early for a snake that is out of the game, by the exit or the drop.
pub(super) fn fall(game: &mut Game, events: &mut Events) {
    while game.setup().gravity && game.snakes[0].is_alive() && !exit::is_reached_by(game, &game.snakes[0]) {
        let size = game.board().size();
        let under = |cell| Support::under(cell, size, &|cell| support(game, cell));
        let snake_falls = game.snakes[0].cells().all(|cell| under(cell) != Support::Firm);
        if !snake_falls && game.boxes().all(|cell| under(cell) != Support::Air) {
            return;
        }
        if snake_falls && game.snakes[0].cells().any(|cell| cell.y + 1 == size.height) {
            (game.snakes[0].crash, events.crashed[0]) = (Some(Cause::Drop), true);
            return;
        }
        lower_boxes(game, snake_falls, events);
        if snake_falls {
            lower_snake(game, events);
        }
        gate::follow_plates(game, events);
    }
}

fn support(game: &Game, cell: Cell) -> Support {
    let spot = game.spot(cell);
    let is_firm = match spot.tile {
        _ if spot.has_box() => return Support::Box,
        _ if game.is_covered(cell) => return Support::Snake,
        Some(Tile::Lock) => true,
        Some(Tile::Gate) => !game.is_gate_open(cell),
        // Food from `feed` comes after the fall, and will shut it again.
        Some(Tile::Exit) => !game.is_exit_open() || game.fed < game.setup().feed.len(),
        _ => !game.board().is_open(cell) || game.food_cells().contains(cell),
    };
    if is_firm { Support::Firm } else { Support::Air }
}

/// Each column is gone through from the bottom, so a cell is judged before anything has moved into it.
fn lower_boxes(game: &mut Game, snake_falls: bool, events: &mut Events) {
    if game.rules.layout().box_count == 0 {
        return;
    }
    let size = game.board().size();
    for x in 0..size.width {
        let mut is_held = false;
        for y in (0..size.height).rev() {
            match support(game, Cell::new(x, y)) {
                Support::Firm => is_held = true,
                Support::Snake => is_held = !snake_falls,
                Support::Air => is_held = false,
                Support::Box if is_held => {}
                Support::Box => lower_box(game, Cell::new(x, y), events),
            }
        }
    }
}

fn lower_box(game: &mut Game, cell: Cell, events: &mut Events) {
    game.ground.set_mover(cell, None);
    if game.board().size().contains(cell.below(1)) {
        game.ground.set_mover(cell.below(1), Some(Mover::Box));
    } else {
        events.box_lost = true;
    }
    events.box_fell = true;
}

fn lower_snake(game: &mut Game, events: &mut Events) {
    let snake = &mut game.snakes[0];
    snake.cells().for_each(|cell| game.ground.uncover(cell));
    snake.lower();
    snake.cells().for_each(|cell| game.ground.cover(cell));
    events.fell += 1;
    lock::use_keys(game, events);
}
