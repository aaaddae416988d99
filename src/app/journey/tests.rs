//! The levels, against the rules of `docs/levels.md`. For their table: `scripts/bench journey`.

use super::{Level, levels};
use crate::{
    maker::measures::{Measures, idle_pieces},
    rules::World,
    solver::{Solution, appraisal::*},
};
use std::collections::HashSet;
use strum::VariantArray;

/// A line for each level: its id, and the moves of a run that wins three stars.
const WINNING_RUNS: &str = include_str!("../../../tests/journey/runs.txt");
/// 24 px cells on a screen of 360×640.
const MOST_COLUMNS: u8 = 14;
const MOST_ROWS: u8 = 16;
/// So many positions are searched in well under a second, which bounds any hint.
const MOST_POSITIONS: usize = 60_000;

pub(crate) fn winning_run(level: &Level) -> Solution {
    let moves = WINNING_RUNS.lines().find_map(|line| line.strip_prefix(level.id)?.strip_prefix(' '));
    moves.and_then(|moves| Solution::parse(&format!("solved 0 {moves}"))).expect(level.id)
}

fn puzzles() -> impl Iterator<Item = &'static Level> {
    levels().iter().filter(|level| level.is_puzzle())
}

fn runs() -> impl Iterator<Item = &'static Level> {
    levels().iter().filter(|level| !level.is_puzzle())
}

#[test]
fn there_are_six_worlds_of_five_puzzles_and_five_runs_and_three_of_ten_puzzles() {
    let count = |world: World, is: fn(&Level) -> bool| world.levels().filter(|level| is(level)).count();
    let kinds = |&world: &World| {
        [|_: &Level| true, Level::is_puzzle, |it: &Level| it.rules.setup().gravity].map(|is| count(world, is))
    };
    let kinds: Vec<_> = World::VARIANTS.iter().map(kinds).collect();
    assert_eq!(kinds, [&[[10, 5, 0]; 6][..], &[[10, 10, 10], [10, 10, 10], [10, 10, 8]]].concat());
    assert_eq!(levels().iter().map(|level| level.rules.kind()).collect::<HashSet<_>>().len(), 90);
    assert_eq!(levels().iter().map(|level| level.name.english()).collect::<HashSet<_>>().len(), 90);
}

fn measures(level: &Level) -> Measures {
    Measures::of(level.rules.setup(), MOST_POSITIONS).expect(level.id)
}

#[test]
fn the_last_three_worlds_are_as_deep_as_their_bars() {
    let bars = [(World::Canyon, 2, 1, 0.1), (World::Mine, 0, 3, 0.01), (World::Volcano, 0, 5, 0.001)];
    for (world, lessons, traps, wanderer) in bars {
        for level in world.levels().skip(lessons) {
            let measures = measures(level);
            let is_deep = measures.depth.traps >= traps && measures.depth.wanderer < wanderer;
            assert!(
                is_deep && !measures.yields_to_haste && level.nudge.is_some(),
                "{}: {measures}",
                level.id
            );
            assert_eq!(
                idle_pieces(level.rules.setup(), measures.depth.par, MOST_POSITIONS).next(),
                None,
                "{}",
                level.id
            );
        }
    }
}

#[test]
fn the_measures_tell_the_first_worlds_deep_puzzles_from_their_shallow_ones() {
    for (id, traps, per_mille) in [("sledge", 6, 1), ("ballast", 6, 1), ("porch", 0, 913)] {
        let depth = measures(levels().iter().find(|level| level.id == id).unwrap()).depth;
        assert_eq!((depth.traps, (depth.wanderer * 1000.0).round() as u32), (traps, per_mille), "{id}");
    }
}

#[test]
fn each_file_has_its_seed_and_its_words_and_fits_a_phone() {
    for level in levels() {
        let (setup, size) = (level.rules.setup(), level.opening().board().size());
        assert_eq!((level.name.english(), level.line.english()), (&*setup.name, &*setup.about));
        assert!(
            setup.seed.is_some() && size.width <= MOST_COLUMNS && size.height <= MOST_ROWS,
            "{}",
            level.id
        );
    }
}

#[test]
fn a_stored_run_wins_three_stars_in_every_level() {
    assert_eq!(WINNING_RUNS.lines().count(), levels().len());
    for level in levels() {
        let Solution::Solved(moves) = winning_run(level) else { unreachable!() };
        assert_eq!(replayed(&level.rules, &moves).stars(), Some(3), "{}", level.id);
    }
}

#[test]
fn every_par_is_the_fewest_moves_and_wins_three_stars() {
    for level in puzzles() {
        let (setup, fewest) = (level.rules.setup(), fewest_moves(&level.rules));
        assert_eq!(setup.par.map(usize::from), fewest, "{}", level.id);
        assert_eq!(setup.star_targets().map(|targets| targets.three as usize), fewest, "{}", level.id);
    }
}

#[test]
fn every_kind_of_piece_matters() {
    for level in levels() {
        for (kind, without) in without_each_kind(&level.rules) {
            assert_ne!(difficulty(&without), difficulty(&level.rules), "{kind} in {}", level.id);
        }
    }
}

#[test]
fn after_a_worlds_second_level_greed_solves_no_puzzle() {
    for level in puzzles() {
        assert!(level.place < 2 || !yields_to_greed(&level.rules), "{}", level.id);
    }
    assert!(puzzles().next().is_some_and(|first| yields_to_greed(&first.rules)));
}

#[test]
fn puzzles_grow_longer_through_each_of_the_first_six_worlds() {
    for world in &World::VARIANTS[..6] {
        let measure = |level: &Level| (level.rules.setup().par, searched(&level.rules).1);
        let measures: Vec<_> = puzzles().filter(|level| level.world == *world).map(measure).collect();
        assert!(
            measures.is_sorted_by(|easier, harder| easier.0 < harder.0 && easier.1 < harder.1),
            "{measures:?}"
        );
    }
}

#[test]
fn no_hint_has_many_positions_to_search() {
    for level in puzzles() {
        assert!(reachable_positions(&level.rules, MOST_POSITIONS) < MOST_POSITIONS, "{}", level.id);
    }
}

#[test]
fn a_limited_bot_mostly_wins_a_runs_first_star_but_not_its_third() {
    for level in runs() {
        let [one, three] = bots_stars(&level.rules);
        assert!(one > 50 && three < 50, "{one} and {three} in {}", level.id);
    }
}

#[test]
fn a_snake_that_only_circles_wins_no_run() {
    runs().for_each(|level| assert!(!yields_to_circling(&level.rules), "{}", level.id));
    assert!(yields_to_circling(&"goal: 10s".parse().unwrap()));
}
