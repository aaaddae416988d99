//! The autopilot, through the public interface.

use snake::{Game, Outcome, Pilot, Rules, step};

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
