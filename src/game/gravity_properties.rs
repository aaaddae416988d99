//! Gravity on random maps, against a slow and plain account of what is held.

use super::{Cause, Game, Outcome, Run, Tile, step};
use crate::{
    grid::{Cell, Direction},
    rules::{Fault, Rules},
    testing::{seeded, side_views},
};
use proptest::{collection::vec, prelude::*, sample::select};

/// Marks what lies on something that is held, until nothing more can be marked.
fn is_at_rest(game: &Game) -> bool {
    let is_fixed = |cell: Cell| match game.tile(cell) {
        Some(Tile::Lock) => true,
        Some(Tile::Gate) => !game.is_gate_open(cell),
        Some(Tile::Exit) => !game.is_exit_open(),
        _ => !game.board().is_open(cell) || game.food_cells().contains(cell),
    };
    let mut held: Vec<Cell> = game.board().size().cells().filter(|&cell| is_fixed(cell)).collect();
    let mut loose: Vec<Vec<Cell>> = game.boxes().map(|cell| vec![cell]).collect();
    loose.push(game.snakes()[0].cells().collect());
    while let Some(thing) =
        loose.iter().position(|thing| thing.iter().any(|cell| held.contains(&cell.below(1))))
    {
        held.extend(loose.swap_remove(thing));
    }
    loose.is_empty()
}

fn turn(way: Direction) -> [Option<Direction>; 4] {
    [Some(way), None, None, None]
}

fn playable() -> impl Strategy<Value = String> {
    side_views()
        .prop_filter("it can't be played", |text| format!("gravity: on\n{text}").parse::<Rules>().is_ok())
}

fn start(keys: &str, text: &str) -> Game {
    Game::new(&format!("{keys}\n{text}").parse().unwrap(), 1)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_map_is_refused_just_when_it_is_not_at_rest(text in side_views()) {
        let Ok(flat) = text.parse::<Rules>() else { return Ok(()) };
        let fault = format!("gravity: on\n{text}").parse::<Rules>().err().map(|error| error.fault);
        prop_assert!(matches!(fault, None | Some(Fault::SnakeInTheAir | Fault::BoxInTheAir)));
        prop_assert_eq!(fault.is_none(), is_at_rest(&Game::new(&flat, 1)), "\n{}", text);
    }

    #[test]
    fn every_move_ends_at_rest_and_bump_refuses_just_the_deadly_ones(
        text in playable(),
        ways in vec(select(&Direction::ALL[..]), 30),
    ) {
        let (mut game, mut run) = (start("gravity: on", &text), Run::new(start("gravity: on\nbump: on", &text).rules(), 1));
        for way in ways {
            let (before, crashes) = (game.clone(), game.would_crash(0, way));
            let (events, bumped) = (step(&mut game, turn(way)), run.step(turn(way)).bumped);
            prop_assert_eq!((bumped, crashes), (game.snakes()[0].crash(), events.crashed[0]), "\n{}", before);
            if bumped == Some(Cause::Drop) {
                prop_assert!(game.snakes()[0].cells().any(|cell| cell.y + 1 == game.board().size().height));
            }
            if bumped.is_some() {
                game = before;
            } else if game.outcome() == Some(Outcome::Won) {
                break;
            } else {
                prop_assert!(is_at_rest(&game), "{way} from\n{before}to\n{game}");
                prop_assert_eq!(game.boxes().count() < before.boxes().count(), events.box_lost);
                let snake = &game.snakes()[0];
                let is_whole = |cell| game.is_covered(cell) == (snake.segments_on(cell) == 1);
                prop_assert!(game.board().size().cells().all(is_whole));
                prop_assert!(snake.cells().all(|cell| game.board().is_open(cell) && !game.spot(cell).has_box()));
            }
            prop_assert_eq!((run.game().to_string(), run.game().steps()), (game.to_string(), game.steps()));
        }
        prop_assert_eq!(run.game_at(u32::MAX).to_string(), run.game().to_string());
    }
}
