//! What the scenarios and properties in `tests/` can't see from outside.

use super::{Chance, Game, Run, Stream, step};
use crate::grid::{Cell, CellSet, Direction, Size};

fn draws(seed: u64, stream: Stream, n: u64) -> [usize; 3] {
    let mut chance = Chance::new(seed, stream, n);
    [10_000; 3].map(|bound| chance.below(bound))
}

#[test]
fn chance_is_frozen() {
    use Stream::*;

    let firsts =
        [Food, Maze, Portals, Bricks, Bonus, Poison, Flee, Bots].map(|stream| draws(7, stream, 0)[0]);
    assert_eq!(firsts, [5956, 2287, 3938, 9294, 6953, 99, 7264, 6953]);
    assert_eq!(draws(0, Food, 0), [7125, 4982, 9560]);
    assert_eq!(draws(0, Food, 1), [9518, 8227, 9758]);
    assert_eq!(draws(u64::MAX, Food, 1 << 40), [1053, 4664, 9474]);
}

#[test]
fn cells_are_picked_evenly_on_an_empty_board_and_on_a_crowded_one() {
    for side in [4, 100] {
        let size = Size { width: side, height: side };
        let cells = CellSet::matching(size, |cell| size.index(cell).is_multiple_of(size.area() / 8));
        let mut counts = [0; 8];
        for n in 0..8000 {
            let picked = Chance::new(1, Stream::Food, n).pick(size, &cells).unwrap();
            counts[cells.iter().position(|cell| cell == picked).unwrap()] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_cell_off_the_board_has_no_neighbour() {
    let game = Game::new(&"edges: wrap\nportals: 1".parse().unwrap(), 1);
    assert_eq!(game.board().neighbour(Cell::new(200, 200), Direction::Up), None);
}

#[test]
fn seeking_and_rewinding_a_long_run_give_the_game_as_it_was() {
    let rules = "board: 60x60\nedges: wrap\nbody: pass".parse().unwrap();
    let turns =
        |steps: u32| [Some(if steps.is_multiple_of(61) { Direction::Down } else { Direction::Right }); 4];
    let mut run = Run::new(&rules, 1);
    (0..40_000).for_each(|steps| _ = run.step(turns(steps)));
    run.rewind(20_001);
    (20_001..50_000).for_each(|steps| _ = run.step(turns(steps)));

    let mut game = Game::new(&rules, 1);
    for steps in [0, 255, 256, 1023, 1024, 16_385, 20_001, 20_480, 49_999, 50_000] {
        (game.steps()..steps).for_each(|made| _ = step(&mut game, turns(made)));
        let sought = run.game_at(steps);
        assert_eq!((sought.steps(), sought.to_string()), (steps, game.to_string()));
    }
}
