use strum::VariantArray;

use super::rules;
use crate::{
    formats::checksum,
    game::Game,
    grid::Size,
    rules::{Maze, Rules},
};

/// Every small side, where a layout is most likely to close up, and large ones of each remainder.
fn sizes() -> impl Iterator<Item = Size> {
    let sides = || (10..=24).chain([30, 37, 50, 63, 99, 100]);
    let squares = (25..=100).map(|side| Size { width: side, height: side });
    sides().flat_map(move |width| sides().map(move |height| Size { width, height })).chain(squares)
}

fn named() -> &'static [&'static str] {
    &Maze::NAMES[1..6]
}

fn picture(rules: &Rules) -> String {
    Game::new(rules, 1).to_string().replace('*', ".")
}

#[test]
fn a_named_maze_is_all_reachable_without_dead_ends_and_has_room_for_four_snakes() {
    for size in sizes() {
        for name in named() {
            let rules = rules(&format!("board: {size}\nmaze: {name}\nrivals: 3"));
            let (layout, board) = (rules.layout(), &rules.layout().board);
            let case = format!("{name} on {size}");
            assert!(board.walls().len() >= 4, "{case}");
            assert_eq!(&board.reachable(vec![layout.snakes[0][0].cell]), board.open(), "{case}");
            assert_eq!(board.open().iter().find(|&cell| board.exits(cell).count() < 2), None, "{case}");
            assert!(board.walls().iter().all(|wall| wall.y != size.height / 2), "{case}");
            for head in layout.snakes.iter().map(|snake| snake[0]) {
                assert!(board.exit(head.cell, head.entered).is_some(), "{case}");
            }
        }
    }
}

#[test]
fn the_named_mazes_look_like_this() {
    let mut drawn = String::new();
    for size in ["17x15", "10x10", "30x30"] {
        for name in named() {
            drawn +=
                &format!("{name} {size}\n{}\n", picture(&rules(&format!("board: {size}\nmaze: {name}"))));
        }
    }
    assert_eq!(drawn, include_str!("../../../tests/frozen/mazes.txt"));
}

#[test]
fn the_named_mazes_are_frozen_at_other_sizes_too() {
    let mut walls = String::new();
    for size in sizes() {
        for maze in Maze::VARIANTS.iter().copied().filter(|&maze| maze != Maze::Split) {
            walls.extend(size.cells().map(|cell| if maze.has_wall(size, cell) { '#' } else { '.' }));
        }
    }
    assert_eq!(checksum(&walls), "c9898caf");
}

#[test]
fn a_split_board_is_joined_by_its_portals_alone_and_is_frozen() {
    let mut pictures = String::new();
    for size in sizes() {
        let rules = rules(&format!("board: {size}\nmaze: split\nrivals: 3"));
        let (layout, board) = (rules.layout(), &rules.layout().board);
        let head = layout.snakes[0][0].cell;
        let walled_up = Game::new(&rules, 1).with_portals_walled_up();
        assert_eq!(&board.reachable(vec![head]), board.open(), "{size}");
        assert!(walled_up.board().reachable(vec![head]).len() < board.open().len() * 2 / 3, "{size}");
        assert_eq!(board.open().iter().find(|&cell| board.exits(cell).count() < 2), None, "{size}");
        pictures += &picture(&rules);
    }
    assert_eq!(checksum(&pictures), "9fcaeb1a");
}
