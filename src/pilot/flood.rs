use crate::{game::Game, grid::Cell};

pub(super) const NEVER: u16 = u16::MAX;

/// For each cell, the steps to it from the nearest of `starts`, round the snakes as they lie now. The flood stops
/// at the first cell that `is_enough`, given how many came before it.
pub(super) fn flood(game: &Game, mut queue: Vec<Cell>, is_enough: &dyn Fn(Cell, usize) -> bool) -> Vec<u16> {
    let (board, size) = (game.board(), game.board().size());
    let mut steps = vec![NEVER; size.area()];
    queue.iter().for_each(|&start| steps[size.index(start)] = 0);
    let mut done = 0;
    while let Some(&cell) = queue.get(done).filter(|&&cell| !is_enough(cell, done)) {
        done += 1;
        for next in board.exits(cell) {
            if steps[size.index(next)] == NEVER && !game.is_covered(next) {
                steps[size.index(next)] = steps[size.index(cell)] + 1;
                queue.push(next);
            }
        }
    }
    steps
}
