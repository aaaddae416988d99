use super::{Pilot, rival_turn};
use crate::{
    game::{Game, Outcome, step},
    grid::Direction,
    rules::Strength,
};

#[test]
fn the_path_runs_from_the_head_to_the_food() {
    for description in ["board: 9x7", "maze: random"] {
        let (mut game, mut pilot) = (Game::new(&description.parse().unwrap(), 1), Pilot::new());
        while game.snakes()[0].score() < 10 {
            let (food, turn) = (game.foods().next(), pilot.turn(&game));
            step(&mut game, [turn, None, None, None]);
            let end = pilot.path().fold(game.snakes()[0].head(), |from, to| {
                assert_eq!(from.distance(to), 1, "{description}");
                to
            });
            assert_eq!(Some(end), food, "{description}");
        }
    }
}

#[test]
fn only_an_easy_rival_follows_food_into_a_dead_end() {
    let game = Game::new(&"......##\n.>>>>B.*\n......##\n>A......".parse().unwrap(), 1);
    let turn = |strength| rival_turn(&game, 1, strength);
    assert_eq!(turn(Strength::Easy), Some(Direction::Right));
    assert!(matches!(turn(Strength::Medium), Some(Direction::Up | Direction::Down)));
    assert!(matches!(turn(Strength::Hard), Some(Direction::Up | Direction::Down)));
}

#[test]
fn a_rival_meets_a_head_only_if_it_is_the_longer() {
    let turn = |row| {
        let map = format!("........\n{row}\n........\n........");
        rival_turn(&Game::new(&map.parse().unwrap(), 1), 1, Strength::Medium)
    };
    assert_eq!(turn(".>A*B<<."), Some(Direction::Left));
    assert_ne!(turn(">>A*B<<."), Some(Direction::Left));
}

/// Each can be won only by using its pieces. `/` ends a row.
const PUZZLES: [(&str, &str); 8] = [
    ("a key that lies the other way", "K.....#../......#../..>A..L*@/......#.."),
    ("two locks in a row", "K....####/.....####/.>A..LL*@/K....####"),
    ("a box in the doorway", "....#..../>A..$..../....#..../....#..*@"),
    ("a box for a plate", "......#../>A.$..#../......#../....O.#../......#../......###/......###/......G*@"),
    ("a plate for the body", "......###/>>>A.OG*@/......###/......###"),
    ("one-ways, of which the nearer is the wrong one", "....E..../....#..../>A..W.*.@/....#...."),
    ("a bridge of ice that bears one crossing", "...###.../>A.%%%.*./...###.../@..%%%..."),
    ("patrols across the way", "...U...../.....U.../>A......*/....U..../......U.@"),
];

/// Steers the first snake.
type Bot = Box<dyn FnMut(&Game) -> Option<Direction>>;

fn bots() -> [Bot; 3] {
    let mut pilot = Pilot::new();
    [
        Box::new(move |game| pilot.turn(game)),
        Box::new(|game| rival_turn(game, 0, Strength::Medium)),
        Box::new(|game| rival_turn(game, 0, Strength::Hard)),
    ]
}

fn play(
    description: &str,
    seed: u64,
    most_steps: u32,
    mut turn: impl FnMut(&Game) -> Option<Direction>,
) -> Game {
    let mut game = Game::new(&description.replace('/', "\n").parse().unwrap(), seed);
    while game.outcome().is_none() && game.steps() < most_steps {
        let turns = std::array::from_fn(|snake| match snake {
            0 => turn(&game),
            _ => rival_turn(&game, snake, game.setup().strength),
        });
        step(&mut game, turns);
    }
    game
}

#[test]
fn the_pilot_and_the_careful_rivals_use_each_piece_to_reach_an_exit() {
    for (puzzle, map) in PUZZLES {
        for (index, bot) in bots().into_iter().enumerate() {
            let game = play(&format!("goal: exit/{map}"), 1, 150, bot);
            assert_eq!(game.outcome(), Some(Outcome::Won), "bot {index} with {puzzle}\n{game}");
        }
    }
}

const TWISTS: [&str; 7] = [
    "locks: on",
    "boxes: on",
    "arrows: on",
    "patrols: on",
    "shy: on",
    "maze: split",
    "locks: on/boxes: on/arrows: on/patrols: on",
];

#[test]
fn the_pilot_and_the_careful_rivals_eat_well_under_each_twist() {
    for twist in TWISTS {
        for (index, bot) in bots().into_iter().enumerate() {
            let game = play(&format!("board: 13x13/goal: 12/{twist}"), index as u64, 900, bot);
            assert_eq!(game.outcome(), Some(Outcome::Won), "bot {index} with {twist}\n{game}");
        }
    }
}

#[test]
fn rivals_of_every_strength_eat_in_a_brawl_under_each_twist() {
    for twist in TWISTS {
        for strength in ["easy", "medium", "hard"] {
            let description = format!("brawl: on/rivals: 2/foods: 3/strength: {strength}/{twist}");
            let game = play(&description, 1, 250, |_| None);
            assert!(game.snakes()[1..].iter().all(|rival| rival.eaten() >= 2), "{description}\n{game}");
        }
    }
}

#[test]
fn a_rival_finds_food_that_is_out_of_its_sight() {
    for twist in ["edges: wall", "maze: random", "maze: split", "locks: on", "boxes: on"] {
        for strength in [Strength::Medium, Strength::Hard] {
            let description = format!("board: 70x70/goal: 3/{twist}");
            let game = play(&description, 1, 900, |game| rival_turn(game, 0, strength));
            assert_eq!(game.outcome(), Some(Outcome::Won), "{strength:?} with {twist}\n{game}");
        }
    }
}
