//! Finds a fair start for a snake that the map doesn't draw.

use super::{Fault, Key, Place, RulesError, Segment, Setup};
use crate::grid::{Board, Cell, CellSet, Direction, Size};

/// Lays snake `index` on cells of `room`, and reserves them.
pub(super) fn place(
    setup: &Setup,
    index: usize,
    board: &Board,
    room: &mut CellSet,
) -> Result<Vec<Segment>, RulesError> {
    let length = usize::from(setup.length);
    let is_alone = setup.snake_count() == 1;
    let snake = match setup.start {
        // A preset's start is meant for a lone snake; among others it would not be fair.
        Some(head) if index == 0 => straight(head, Direction::Right, length, board, room)
            .filter(|_| is_alone || !setup.start_is_presets)
            .ok_or(Fault::StartBlocked.at(Place::Key(Key::Start))),
        _ => near_ideal(index, setup.snake_count(), length, board, room)
            .or_else(|| coiled(length, board.size(), room).filter(|_| is_alone))
            .ok_or(Fault::NoRoomForSnakes.at(Place::Key(Key::Length))),
    }?;
    reserve(&snake, board, room);
    Ok(snake)
}

/// Takes a snake's cells out of `room`, and the cell ahead so that no other starts in its face.
pub(super) fn reserve(snake: &[Segment], board: &Board, room: &mut CellSet) {
    let ahead = board.neighbour(snake[0].cell, snake[0].entered);
    for cell in snake.iter().map(|segment| segment.cell).chain(ahead) {
        room.set(cell, false);
    }
}

fn straight(
    head: Cell,
    entered: Direction,
    length: usize,
    board: &Board,
    room: &CellSet,
) -> Option<Vec<Segment>> {
    let size = board.size();
    if !size.contains(head) || length > size.width.into() {
        return None;
    }
    let cells = std::iter::successors(Some(head), |&cell| board.shifted(cell, entered.opposite().offset()));
    let snake: Vec<Segment> = cells
        .take(length)
        .take_while(|&cell| room.contains(cell))
        .map(|cell| Segment { cell, entered })
        .collect();
    (snake.len() == length).then_some(snake)
}

/// Snakes take rows of their own, and every second one is the half-turn image of the one before.
fn near_ideal(
    index: usize,
    count: usize,
    length: usize,
    board: &Board,
    room: &CellSet,
) -> Option<Vec<Segment>> {
    let Size { width, height } = board.size();
    let x = u8::try_from(length - 1).ok().filter(|&x| x + 1 < width)?.max(width / 4);
    let y = match (count, index) {
        (1, _) | (3, 2) => height / 2,
        (2 | 3, _) => height / 4,
        (_, 0 | 1) => height / 8,
        _ => height - 1 - (u16::from(height) * 3 / 8) as u8,
    };
    let (ideal, heading) = match index % 2 {
        0 => (Cell::new(x, y), Direction::Right),
        _ => (Cell::new(width - 1 - x, height - 1 - y), Direction::Left),
    };

    // A clear run ahead matters more than being near the ideal cell.
    let clear_run = |head: Cell| {
        let ahead = std::iter::successors(board.exit(head, heading), |&cell| board.exit(cell, heading));
        ahead.take(3).take_while(|&cell| room.contains(cell)).count()
    };
    let wanted_run = usize::from(width - 1 - x).min(3);
    let shortfall = |head: Cell| (wanted_run.saturating_sub(clear_run(head)), head.distance(ideal));
    let mut best: Option<((usize, usize), Vec<Segment>)> = None;
    for head in std::iter::once(ideal).chain(room.iter()) {
        let shortfall = shortfall(head);
        if best.as_ref().is_none_or(|best| shortfall < best.0)
            && let Some(snake) = straight(head, heading, length, board, room)
        {
            best = Some((shortfall, snake));
        }
    }
    best.map(|best| best.1)
}

/// A snake too long for one row winds back and forth through the rows above its head.
fn coiled(length: usize, size: Size, room: &CellSet) -> Option<Vec<Segment>> {
    let (width, height) = (usize::from(size.width), usize::from(size.height));
    let in_head_row = length.saturating_sub(width * (height - 1)).max(width / 4 + 1);
    if in_head_row >= width {
        return None;
    }
    let head_row = length.saturating_sub(in_head_row).div_ceil(width).max(height / 2);
    let mut cell = Cell::new(in_head_row as u8 - 1, head_row as u8);
    let mut snake = Vec::new();
    while snake.len() < length && room.contains(cell) {
        let runs_right = (head_row - usize::from(cell.y)) % 2 == 0;
        let (entered, behind) = match (runs_right, cell.x) {
            (true, x @ 1..) => (Direction::Right, Cell::new(x - 1, cell.y)),
            (false, x) if x + 1 < size.width => (Direction::Left, Cell::new(x + 1, cell.y)),
            _ => (Direction::Down, Cell::new(cell.x, cell.y.saturating_sub(1))),
        };
        snake.push(Segment { cell, entered });
        cell = behind;
    }
    (snake.len() == length).then_some(snake)
}
