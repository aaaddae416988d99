//! The tool, and the daily puzzles that it has made.

use super::{
    bar::Bar,
    climb,
    measures::{Measures, idle_pieces},
};
use crate::{
    grid::Cell,
    rules::{
        Mark, Piece, Rules, Setup,
        daily::{DailyPuzzle, Day, mirrored, puzzle_line},
    },
    solver::appraisal::fewest_moves,
};
use crc::{CRC_32_ISO_HDLC, Crc};
use std::collections::HashMap;

const LINES: &str = include_str!("../../assets/puzzles.txt");
const MOST_POSITIONS: usize = 20_000;

fn count() -> u32 {
    LINES.lines().count() as u32
}

fn puzzles() -> impl Iterator<Item = DailyPuzzle> {
    (1..=count()).filter_map(DailyPuzzle::numbered)
}

fn setup(description: &str) -> Setup {
    description.replace('/', "\n").parse::<Rules>().unwrap().setup().clone()
}

#[test]
fn there_are_400_or_more_in_whole_fortnights_from_the_first_of_december() {
    assert!(count() >= 400 && count().is_multiple_of(14), "{}", count());
    assert_eq!(Day::parse("2026-12-01").and_then(DailyPuzzle::on).map(DailyPuzzle::number), Some(1));
    for (puzzle, line) in puzzles().zip(LINES.lines()) {
        assert_eq!(puzzle_line(puzzle.rules().setup()), line);
    }
}

/// New puzzles go after these.
#[test]
fn those_that_have_been_released_never_change() {
    let released: String = LINES.lines().take(406).collect();
    assert_eq!(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(released.as_bytes()), 0xff41414d);
}

#[test]
fn each_has_its_par_and_is_as_deep_as_its_day_asks() {
    for puzzle in puzzles() {
        let (rules, number) = (puzzle.rules(), puzzle.number());
        let (setup, measures) = (rules.setup(), Measures::of(rules.setup(), MOST_POSITIONS).unwrap());
        assert_eq!(setup.par.map(usize::from), fewest_moves(&rules), "{number}");
        assert_eq!(setup.par.map(u32::from), Some(measures.depth.par), "{number}");
        assert!(Bar::of(puzzle).is_met_by(&measures), "{number}: {measures}");

        // What the manual promises, whatever the tool's bars are.
        let (traps, wanderer) =
            [(0, 0.25), (1, 0.25), (1, 0.25), (1, 0.01), (1, 0.01), (1, 0.01), (1, 0.25)][puzzle.weekday()];
        assert!(measures.depth.traps >= traps && measures.depth.wanderer < wanderer, "{number}: {measures}");
        assert_eq!(idle_pieces(setup, measures.depth.par, MOST_POSITIONS).next(), None, "{number}");
    }
}

#[test]
fn gravity_and_the_flat_pieces_take_turns_on_boards_that_fit_a_phone() {
    for puzzle in puzzles() {
        let rules = puzzle.rules();
        let Setup { gravity, size, .. } = *rules.setup();
        assert!(
            gravity == puzzle.has_gravity() && size.width <= 8 && size.height <= 8,
            "{}",
            puzzle.number()
        );
    }
}

#[test]
fn no_two_are_alike_but_for_a_turn_or_a_mirror() {
    let mut seen = HashMap::new();
    for puzzle in puzzles() {
        let map = puzzle.rules().setup().map.clone().unwrap();
        // The ways that bodies and one-ways point would turn too, so they are left out.
        let glyph = |x, y| match map.get(Cell::new(x, y)) {
            Mark::Body(_) => '>',
            Mark::Piece(Piece::OneWay(_)) => 'E',
            mark => mark.symbol(),
        };
        let (width, height) = (map.size().width, map.size().height);
        let rows: Vec<Vec<char>> = (0..height).map(|y| (0..width).map(|x| glyph(x, y)).collect()).collect();
        let turned = |rows: &Vec<Vec<char>>| {
            Some((0..rows[0].len()).map(|x| rows.iter().rev().map(|row| row[x]).collect()).collect())
        };
        let turns = std::iter::successors(Some(rows), turned).take(4);
        let least = turns.flat_map(|rows| [rows.iter().rev().cloned().collect(), rows]).min();
        assert_eq!(seen.insert(least, puzzle.number()), None, "{}", puzzle.number());
    }
}

#[test]
fn when_they_run_out_they_come_round_mirrored_with_the_same_par() {
    for first in puzzles() {
        let [again, third] =
            [1, 2].map(|round| DailyPuzzle::numbered(first.number() + round * count()).unwrap());
        let [map, its_map, third_map] =
            [first, again, third].map(|puzzle| puzzle.rules().setup().map.clone().unwrap());
        assert_eq!((its_map, &third_map), (mirrored(&map), &map));
        assert_eq!((again.weekday(), again.has_gravity()), (first.weekday(), first.has_gravity()));
        assert_eq!(fewest_moves(&again.rules()), first.rules().setup().par.map(usize::from));
        assert_eq!(DailyPuzzle::of(&again.rules()), Some(again));
    }
}

#[test]
fn a_search_finds_a_level_that_meets_its_bar_and_has_the_pieces_of_its_sketch() {
    let sketch = setup("goal: exit/tick: step/bump: on/gravity: on/....../....../....../>>A*@./######");
    let bar = Bar { par: 9..=14, traps: 2, wanderer: 0.05 };
    let found = (1..10).find_map(|seed| climb::search(&sketch, &bar, seed)).unwrap();
    let measures = Measures::of(&found, MOST_POSITIONS).unwrap();
    assert!(bar.is_met_by(&measures) && found.par.map(u32::from) == Some(measures.depth.par), "{measures}");
    assert_eq!(found.map.unwrap().find(Mark::Food).count(), 1);
}

#[test]
fn a_piece_is_idle_if_par_is_the_same_without_it() {
    let level = setup("goal: exit/tick: step/>AKL@/####./K..../.....");
    assert_eq!(idle_pieces(&level, 3, 100).map(|cell| cell.to_string()).collect::<Vec<_>>(), ["3,0", "0,2"]);
}

#[test]
fn haste_fails_where_the_nearest_food_must_wait() {
    let yields =
        |map| Measures::of(&setup(&format!("goal: exit/tick: step/{map}")), 1000).unwrap().yields_to_haste;
    assert!(yields(">A..*@/..####/..####/..####") && !yields(">A..*@/..####/..####/*.####"));
}
