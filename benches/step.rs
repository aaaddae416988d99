//! Times `step` at length 10 and at length 9,000, on the same lap of a 100×100 board.

use std::{hint::black_box, time::Instant};

use snake::{Cell, Direction, Game, step};

const SIDE: u8 = 100;
const LAP: usize = SIDE as usize * SIDE as usize;
const ROUNDS: usize = 400;
const BUDGET: f64 = 1.2;

fn main() {
    let lap: Vec<(Cell, Direction)> = std::iter::successors(Some(Cell::new(0, 0)), |&cell| Some(next(cell)))
        .map(|cell| (cell, way_on(cell)))
        .take(LAP - 2 * usize::from(SIDE))
        .collect();
    let mut games = [10, 9000].map(|length| (game_on(&lap, length), length));

    // The two take turns and keep their best lap, so that a busy machine slows neither alone.
    let mut best = [f64::MAX; 2];
    for _ in 0..ROUNDS {
        for ((game, length), best) in games.iter_mut().zip(&mut best) {
            let (before, after) = lap.split_at(*length - 1);
            let started = Instant::now();
            for &(_, way) in after.iter().chain(before) {
                black_box(step(game, [Some(way), None, None, None]));
            }
            *best = best.min(started.elapsed().as_nanos() as f64 / lap.len() as f64);
            assert_eq!((game.outcome(), game.snakes()[0].length()), (None, *length));
        }
    }
    println!("step at length 10: {:.1} ns", best[0]);
    println!("step at length 9000: {:.1} ns", best[1]);
    println!("ratio {:.2} (budget {BUDGET})", best[1] / best[0]);
}

/// Back and forth along the rows, and up the first column. The last two rows are left for the food.
fn way_on(Cell { x, y }: Cell) -> Direction {
    match (x, y % 2) {
        (0, _) if y > 0 => Direction::Up,
        (1, 1) if y < SIDE - 3 => Direction::Down,
        (_, 1) => Direction::Left,
        _ if x == SIDE - 1 => Direction::Down,
        _ => Direction::Right,
    }
}

fn next(cell @ Cell { x, y }: Cell) -> Cell {
    match way_on(cell) {
        Direction::Up => Cell::new(x, y - 1),
        Direction::Right => Cell::new(x + 1, y),
        Direction::Down => Cell::new(x, y + 1),
        Direction::Left => Cell::new(x - 1, y),
    }
}

fn game_on(lap: &[(Cell, Direction)], length: usize) -> Game {
    let mut rows = vec![vec!['.'; SIDE.into()]; SIDE.into()];
    for (index, &(cell, way)) in lap[..length].iter().enumerate() {
        let symbol = if index + 1 == length { 'A' } else { ['^', '>', 'v', '<'][way as usize] };
        rows[usize::from(cell.y)][usize::from(cell.x)] = symbol;
    }
    let map: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
    Game::new(&format!("feed: 99,99\n{map}").parse().expect("the map is good"), 1)
}
