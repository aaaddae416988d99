//! Every picture in Help shows its point.

use crate::{
    app::view::help::{PIECE_KEYS, PIECES, TWIST_KEYS, Topic},
    game::Game,
    grid::{Cell, Direction},
    rules::Key,
};

fn shows(key: Key, game: &Game) -> bool {
    let (board, snake) = (game.board(), &game.snakes()[0]);
    let columns = Vec::from_iter(snake.cells().map(|cell| cell.x));
    let jumps = columns.windows(2).any(|pair| pair[0].abs_diff(pair[1]) > 1);
    let is_food = |cell: Option<Cell>| cell.is_some_and(|cell| game.food_cells().contains(cell));
    let ahead = board.neighbour(snake.head(), snake.heading());
    match key {
        Key::Portals => board.portals().len() == 1 && snake.cells().any(|cell| cell.y != snake.head().y),
        Key::Poison => game.poisons().count() == 1,
        Key::Bonus => game.bonus().is_some(),
        Key::Edges => board.wraps() && jumps,
        Key::Maze | Key::Bricks => board.walls().len() >= 3,
        Key::Flip => snake.flips() == 1,
        Key::Flee => game.foods().all(|food| food.distance(snake.head()) > 1),
        Key::Dark => game.setup().dark,
        Key::Reach => !is_food(ahead) && is_food(board.neighbour(ahead.unwrap(), Direction::Up)),
        Key::Body => snake.cells().any(|cell| snake.segments_on(cell) > 1),
        Key::Rivals => game.snakes().len() == 2,
        _ => false,
    }
}

#[test]
fn each_keys_picture_has_that_key_at_work() {
    for key in PIECE_KEYS.into_iter().chain(TWIST_KEYS) {
        let game = Topic::of(key).picture();
        assert!(game.outcome().is_none() && shows(key, &game), "{key:?}\n{game}");
    }
}

#[test]
fn the_snake_heads_for_the_food_and_for_the_wall() {
    let ([food, wall], ahead) = (PIECES.map(Topic::picture), Cell::new(4, 1));
    assert!(food.food_cells().contains(ahead) && wall.board().walls().contains(ahead));
}
