//! The levels, against the rules of `docs/levels.md`. For their table: `scripts/bench journey`.

use std::collections::HashSet;

use strum::VariantArray;

use super::{Stage, World, stages};
use crate::solver::{Solution, appraisal::*};

/// A line for each level: its id, and the moves of a run that wins three stars.
const WINNING_RUNS: &str = include_str!("../../../tests/journey/runs.txt");
/// 24 px cells on a screen of 360×640.
const MOST_COLUMNS: u8 = 14;
const MOST_ROWS: u8 = 16;
/// So many positions are searched in well under a second, which bounds any hint.
const MOST_POSITIONS: usize = 60_000;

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
