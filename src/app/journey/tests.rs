//! The levels, against the rules of `docs/levels.md`. For their table: `scripts/bench journey`.

use std::{collections::HashSet, time::Instant};

use strum::VariantArray;

use super::{Stage, World, stages};
use crate::{
    game::{Game, Outcome},
    pilot::Skill,
    rules::{Goal, Rules},
    solver::{Solution, appraisal::*},
};

/// A line for each level: its id, and the moves of a run that wins three stars.
const WINNING_RUNS: &str = include_str!("../../../tests/journey/runs.txt");
/// 24 px cells on a screen of 360×640.
const MOST_COLUMNS: u8 = 14;
const MOST_ROWS: u8 = 16;
/// So many positions are searched in well under a second, which bounds any hint.
const MOST_POSITIONS: usize = 60_000;
const TRIES: u64 = 100;

pub(crate) fn winning_run(stage: &Stage) -> Solution {
    let moves = WINNING_RUNS.lines().find_map(|line| line.strip_prefix(stage.id)?.strip_prefix(' '));
    moves.and_then(|moves| Solution::parse(&format!("solved 0 {moves}"))).expect(stage.id)
}

fn puzzles() -> impl Iterator<Item = &'static Stage> {
    stages().iter().filter(|stage| stage.is_puzzle())
}

fn runs() -> impl Iterator<Item = &'static Stage> {
    stages().iter().filter(|stage| !stage.is_puzzle())
}

fn fewest_moves(rules: &Rules) -> Option<usize> {
    match searched(rules).0 {
        Solution::Solved(moves) => Some(moves.len()),
        Solution::Impossible => None,
        Solution::Unknown => panic!("the solver gave up on\n{}", opening(rules)),
    }
}

fn attempts(rules: &Rules, count: u64) -> Vec<Game> {
    (0..count).map(|seed| attempt(rules, Skill::Regular, seed).0).collect()
}

/// In how many of a hundred tries the limited bot wins one star, and three.
fn bots_stars(rules: &Rules) -> [usize; 2] {
    let games = attempts(rules, TRIES);
    [1, 3].map(|stars| games.iter().filter(|game| game.stars() >= Some(stars)).count())
}

/// The fewest moves to an exit. Where chance brings the food, the bot's wins and their steps stand in for that.
fn difficulty(rules: &Rules) -> (Option<usize>, u32) {
    if rules.setup().goal == Goal::Exit {
        return (fewest_moves(rules), 0);
    }
    let wins: Vec<_> =
        attempts(rules, 20).into_iter().filter(|game| game.outcome() == Some(Outcome::Won)).collect();
    (Some(wins.len()), wins.iter().map(Game::steps).sum())
}

#[test]
fn there_are_six_worlds_of_five_puzzles_and_five_runs() {
    for world in World::VARIANTS {
        let kinds: Vec<_> = world.stages().map(Stage::is_puzzle).collect();
        assert_eq!((kinds.len(), kinds.iter().filter(|&&is_puzzle| is_puzzle).count()), (10, 5), "{world}");
    }
    assert_eq!(stages().iter().map(|stage| stage.rules.kind()).collect::<HashSet<_>>().len(), 60);
}

#[test]
fn each_file_has_its_seed_and_its_words_and_fits_a_phone() {
    for stage in stages() {
        let (setup, size) = (stage.rules.setup(), stage.opening().board().size());
        assert_eq!((stage.name.english(), stage.line.english()), (&*setup.name, &*setup.about));
        assert!(
            setup.seed.is_some() && size.width <= MOST_COLUMNS && size.height <= MOST_ROWS,
            "{}",
            stage.id
        );
    }
}

#[test]
fn a_stored_run_wins_three_stars_in_every_level() {
    assert_eq!(WINNING_RUNS.lines().count(), stages().len());
    for stage in stages() {
        let Solution::Solved(moves) = winning_run(stage) else { unreachable!() };
        assert_eq!(replayed(&stage.rules, &moves).stars(), Some(3), "{}", stage.id);
    }
}

#[test]
fn every_par_is_the_fewest_moves_and_wins_three_stars() {
    for stage in puzzles() {
        let (setup, fewest) = (stage.rules.setup(), fewest_moves(&stage.rules));
        assert_eq!(setup.par.map(usize::from), fewest, "{}", stage.id);
        assert_eq!(setup.star_targets().map(|targets| targets.three as usize), fewest, "{}", stage.id);
    }
}

#[test]
fn every_kind_of_piece_matters() {
    for stage in stages() {
        for (kind, without) in without_each_kind(&stage.rules) {
            assert_ne!(difficulty(&without), difficulty(&stage.rules), "{kind} in {}", stage.id);
        }
    }
}

#[test]
fn after_a_worlds_second_level_greed_solves_no_puzzle() {
    for stage in puzzles() {
        assert!(stage.place < 2 || !yields_to_greed(&stage.rules), "{}", stage.id);
    }
    assert!(puzzles().next().is_some_and(|first| yields_to_greed(&first.rules)));
}

#[test]
fn puzzles_grow_harder_through_a_world() {
    for world in World::VARIANTS {
        let measure = |stage: &Stage| (stage.rules.setup().par, searched(&stage.rules).1);
        let measures: Vec<_> = puzzles().filter(|stage| stage.world == *world).map(measure).collect();
        assert!(
            measures.is_sorted_by(|easier, harder| easier.0 < harder.0 && easier.1 < harder.1),
            "{measures:?}"
        );
    }
}

#[test]
fn no_hint_has_many_positions_to_search() {
    for stage in puzzles() {
        assert!(reachable_positions(&stage.rules, MOST_POSITIONS) < MOST_POSITIONS, "{}", stage.id);
    }
}

#[test]
fn a_limited_bot_mostly_wins_a_runs_first_star_but_not_its_third() {
    for stage in runs() {
        let [one, three] = bots_stars(&stage.rules);
        assert!(one > 50 && three < 50, "{one} and {three} in {}", stage.id);
    }
}

#[test]
fn a_snake_that_only_circles_wins_no_run() {
    runs().for_each(|stage| assert!(!yields_to_circling(&stage.rules), "{}", stage.id));
    assert!(yields_to_circling(&"goal: 10s".parse().unwrap()));
}

#[test]
#[ignore = "prints the table of levels"]
fn full_table() {
    let start = Instant::now();
    let searches: Vec<_> = puzzles().map(|stage| searched(&stage.rules).1).collect();
    println!("All pars proved in {:.2?}\n", start.elapsed());

    let without = |stage: &Stage| {
        let told = |(kind, rules): (&str, Rules)| match (difficulty(&rules), rules.setup().goal) {
            ((Some(moves), _), Goal::Exit) => format!("{kind} {moves}"),
            ((Some(wins), steps), _) => format!("{kind} {wins} wins of 20 in {steps} steps"),
            ((None, _), _) => format!("{kind} impossible"),
        };
        without_each_kind(&stage.rules).into_iter().map(told).collect::<Vec<_>>().join(", ")
    };
    println!("| Puzzle | Par | Positions searched | Positions in all | Greed wins | Par without |");
    for (stage, searched) in puzzles().zip(searches) {
        let (par, all) = (stage.rules.setup().par.unwrap(), reachable_positions(&stage.rules, usize::MAX));
        println!(
            "| {} | {par} | {searched} | {all} | {} | {} |",
            stage.id,
            yields_to_greed(&stage.rules),
            without(stage)
        );
    }
    println!("\n| Run | Bot: one star | Bot: three | Circling wins | Without |");
    for stage in runs() {
        let [one, three] = bots_stars(&stage.rules);
        println!(
            "| {} | {one}% | {three}% | {} | {} |",
            stage.id,
            yields_to_circling(&stage.rules),
            without(stage)
        );
    }
}
