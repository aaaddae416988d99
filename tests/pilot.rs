//! The autopilot, through the public interface.

use snake::{Direction, Game, Outcome, Pilot, Rules, step};

fn new_game(description: &str, seed: u64) -> Game {
    let rules: Rules = description.parse().unwrap_or_else(|error| panic!("{description}: {error}"));
    Game::new(&rules, seed)
}

/// Lets `pilot` steer until the game ends, or for `steps` steps.
fn fly(pilot: &mut Pilot, game: &mut Game, steps: u32) {
    for _ in 0..steps {
        if game.outcome().is_some() {
            return;
        }
        let turn = pilot.turn(game);
        step(game, [turn, None, None, None]);
    }
}

fn played(description: &str, seed: u64) -> Game {
    let mut game = new_game(description, seed);
    fly(&mut Pilot::new(), &mut game, 200_000);
    game
}

#[track_caller]
fn assert_wins(description: &str, seeds: std::ops::Range<u64>) {
    for seed in seeds {
        assert_eq!(played(description, seed).outcome(), Some(Outcome::Won), "seed {seed} of\n{description}");
    }
}

#[test]
fn fills_small_boards_of_every_parity() {
    for (width, height) in (4..=9).flat_map(|width| (4..=9).map(move |height| (width, height))) {
        assert_wins(&format!("board: {width}x{height}"), 0..4);
        if width * height % 2 == 0 {
            assert_wins(&format!("board: {width}x{height}\ntail: solid\nlength: 2"), 0..4);
        }
    }
}

#[test]
fn wins_from_every_straight_start() {
    for (width, height) in [(4, 4), (5, 4), (4, 5), (5, 5), (6, 7), (7, 7)] {
        for (x, y) in (1..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            for length in 2..=x + 1 {
                assert_wins(&format!("board: {width}x{height}\nstart: {x},{y}\nlength: {length}"), 0..1);
            }
        }
    }
}

#[test]
fn wins_the_presets() {
    for mode in ["classic", "super", "rush", "roam", "dots\nboard: 12x12", "arcade\nboard: 12x12"] {
        assert_wins(&format!("mode: {mode}"), 0..1);
    }
}

#[test]
fn wins_when_growth_is_hard_to_foresee() {
    for rule in ["foods: 5", "foods: all", "grow: 4", "reach: on", "flee: on", "bonus: on", "edges: wrap"] {
        assert_wins(&format!("board: 8x7\ntail: solid\n{rule}"), 0..5);
    }
    assert_wins("board: 6x6\nfoods: 3\ngrow: 2\nreach: on\nflee: on\nbonus: on\nmargin: on", 0..10);
    for rule in ["foods: 5", "foods: all", "flee: on", "bonus: on", "margin: on"] {
        assert_wins(&format!("board: 7x7\n{rule}"), 0..5);
    }
}

#[test]
fn wins_from_a_coiled_start() {
    for (board, longest) in [("8x8", 21), ("9x7", 21), ("10x7", 23)] {
        for length in 9..=longest {
            assert_wins(&format!("board: {board}\nlength: {length}"), 0..1);
        }
    }
}

/// The bound catches a search that has stopped working: a fixed tour takes about 16,000 steps.
#[test]
fn fills_a_board_quickly() {
    let steps: u32 = (0..3).map(|seed| played("board: 16x16\ntail: solid\nlength: 2", seed).steps()).sum();
    assert!(steps / 3 < 5600, "{} steps", steps / 3);
}

#[test]
fn plays_the_same_whatever_the_seed_if_the_food_is_the_same() {
    let route = |seed| {
        let (mut game, mut pilot) = (new_game("feed: 9,2 1,13 15,8 3,3 12,12", seed), Pilot::new());
        let mut heads = Vec::new();
        while game.snakes()[0].score() < 4 {
            fly(&mut pilot, &mut game, 1);
            heads.push(game.snakes()[0].head());
        }
        heads
    };
    assert_eq!(route(1), route(2));
}

#[test]
fn may_be_asked_twice_in_one_step() {
    for seed in 0..5 {
        let (mut game, mut pilot) = (new_game("board: 8x8\ntail: solid", seed), Pilot::new());
        while game.outcome().is_none() {
            pilot.turn(&game);
            fly(&mut pilot, &mut game, 1);
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
        assert_eq!(pilot.turn(&game), None);
    }
}

#[test]
fn recovers_when_its_advice_is_ignored() {
    for seed in 0..20 {
        let (mut game, mut pilot) = (new_game("board: 10x9", seed), Pilot::new());
        while game.snakes()[0].length() < 20 {
            let advice = pilot.turn(&game);
            let is_other = |&way: &Direction| Some(way) != advice && !game.would_crash(0, way);
            let other = Direction::ALL.into_iter().find(is_other).filter(|_| game.steps() % 17 == 0);
            step(&mut game, [other.or(advice), None, None, None]);
            assert_eq!(game.outcome(), None, "seed {seed}");
        }
        fly(&mut pilot, &mut game, 20_000);
        assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
    }
}

#[test]
fn one_pilot_copes_with_any_games_in_turn() {
    let descriptions = [
        "board: 4x4",
        "board: 100x100",
        "board: 5x5\ntail: solid",
        "board: 5x5\ngrow: 10\nreach: on",
        "board: 6x4\nedges: wrap\nbody: pass\ngrow: 10\nfoods: all",
        "board: 12x12\nrivals: 3\nportals: 2\nflip: on\npoison: on",
        "#####\n#>A#*\n#####\n.....",
    ];
    let (mut games, mut pilot) = (descriptions.map(|description| new_game(description, 3)), Pilot::new());
    for _ in 0..12 {
        for game in &mut games {
            for _ in 0..8 {
                let turn = pilot.turn(game);
                let has_way = Direction::ALL.into_iter().any(|way| !game.would_crash(0, way));
                if game.outcome().is_none() && has_way {
                    assert!(turn.is_some_and(|way| !game.would_crash(0, way)), "{}", game.rules());
                }
                step(game, [turn, None, None, None]);
            }
        }
    }
}

#[test]
fn does_well_under_other_rules() {
    for rule in ["maze: random", "portals: 2\nedges: wrap", "bricks: on", "poison: on", "flip: on"] {
        assert_wins(&format!("{rule}\ngoal: 30"), 0..3);
    }
}

#[test]
fn goes_round_poison_and_through_portals() {
    let game = played("goal: 1\n\n......\n>>>A!*\n......\n......", 0);
    assert_eq!((game.steps(), game.snakes()[0].length()), (4, 5));
    let game = played("goal: 1\n\n....#....\n>A.1#1*..\n....#....\n....#....", 0);
    assert_eq!((game.steps(), game.outcome()), (2, Some(Outcome::Won)));
}
