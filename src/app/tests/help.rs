//! Every picture in Help shows its point.

use crate::{
    app::menu::help::{MAP_PIECES, PIECE_KEYS, PIECES, TWIST_KEYS, Topic},
    game::{Game, Tile},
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
        Key::Flip => snake.upheavals() == 1,
        Key::Flee => game.foods().all(|food| food.distance(snake.head()) > 1),
        Key::Dark => game.setup().dark,
        Key::Reach => !is_food(ahead) && is_food(board.neighbour(ahead.unwrap(), Direction::Up)),
        Key::Body => snake.cells().any(|cell| snake.segments_on(cell) > 1),
        Key::Rivals => game.snakes().len() == 2,
        Key::Locks => game.cells_of(Tile::Lock).eq(game.foods()) && game.cells_of(Tile::Key).count() == 1,
        Key::Boxes => game.boxes().eq(game.foods()) && game.cells_of(Tile::Plate).count() == 1,
        Key::Arrows => ahead.and_then(|cell| game.tile(cell)) == Some(Tile::OneWay(snake.heading())),
        Key::Patrols => !game.patrols().is_empty(),
        Key::Brawl => game.setup().is_brawl(),
        Key::Gravity => game.setup().gravity && !board.is_open(snake.tail().below(1)),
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

#[test]
fn each_pieces_picture_has_that_piece() {
    let [lock, pushed, gate, one_way, ice, patrol, exit] = MAP_PIECES.map(Topic::picture);
    let has = |game: &Game, tiles: &[Tile]| tiles.iter().all(|&tile| game.cells_of(tile).next().is_some());
    assert!(has(&lock, &[Tile::Key, Tile::Lock]) && has(&gate, &[Tile::Plate, Tile::Gate]));
    assert!(has(&one_way, &[Tile::OneWay(Direction::Right)]) && has(&ice, &[Tile::Ice, Tile::Hole]));
    assert_eq!((pushed.boxes().count(), patrol.patrols().len(), exit.is_exit_open()), (2, 1, true));
}
