use super::{Outline, Pose, WHOLE, ends::Ends, hedges, middle::Middle, stripes};
use crate::{
    game::{Game, Snake, step},
    grid::{CellSet, Direction, Size},
    testing::seeded,
};
use proptest::prelude::*;

fn outline(description: &str, turns: &[Direction], glide: u32, is_square: bool) -> Outline {
    let mut game = Game::new(&description.parse().unwrap(), 1);
    turns.iter().for_each(|&turn| _ = step(&mut game, [Some(turn), None, None, None]));
    Pose::new(&Ends::of(&game.snakes()[0]), glide).outline(is_square)
}

fn length_of(line: &str) -> u32 {
    let point =
        |text: &str| text.split_once(' ').map(|(x, y)| [x, y].map(|n| n.parse::<i32>().unwrap())).unwrap();
    let parts = line.split('M').skip(1).map(|part| part.split('L').map(point).collect::<Vec<_>>());
    let length = |ends: &[[i32; 2]]| ends[0][0].abs_diff(ends[1][0]) + ends[0][1].abs_diff(ends[1][1]);
    parts.map(|points| points.windows(2).map(length).sum::<u32>()).sum()
}

fn drawn_length(snake: &Snake, middle: &Middle, glide: u32) -> u32 {
    let middle: u32 = middle.pieces().iter().map(|(_, path)| length_of(path)).sum();
    middle + length_of(&Pose::new(&Ends::of(snake), glide).outline(true).body.concat())
}

#[test]
fn half_way_round_a_corner() {
    assert_eq!(outline("feed: 0,0", &[Direction::Down], 50, true).body.concat(), "M450 800L450 750L300 750");
    let outline = outline("feed: 0,0", &[Direction::Down], 50, false);
    assert_eq!(outline.head_position, "translate(450 800)");
    assert_eq!((outline.markings.concat().as_str(), outline.markings_offset), ("M450 750L335 750", -25));
    let (neck, bend) =
        ("M415 800L485 800L485 750A1 1 0 0 0 415 750z", "M450 785L450 715L433 715A1 1 0 0 0 433 785z");
    assert_eq!(outline.body.concat(), format!("{neck}{bend}M433 785L433 715L300 732A1 1 0 0 0 300 768z"));
}

#[test]
fn a_snake_goes_out_at_one_edge_and_in_at_the_other() {
    let outline =
        |is_square| outline("edges: wrap\nstart: 16,7\nfeed: 0,0", &[Direction::Right], WHOLE, is_square);
    assert_eq!(outline(true).body.concat(), "M50 750L-50 750M1750 750L1550 750");
    assert_eq!(outline(false).markings.concat(), "M1650 750L1585 750");
}

#[test]
fn a_long_snakes_ends_are_paths_of_their_own() {
    let ends = outline("board: 100x5\nlength: 60\nstart: 70,2", &[], WHOLE, true).body;
    assert!(ends[0].starts_with("M7050 250L") && ends[1].ends_with("L1150 250"), "{ends:?}");
    assert!(ends.iter().all(|end| length_of(end) < 20 * WHOLE), "{ends:?}");
}

fn hedges_of(rows: &[&str]) -> String {
    let size = Size { width: rows[0].len() as u8, height: rows.len() as u8 };
    let marks = rows.concat().into_bytes();
    hedges(&CellSet::matching(size, |cell| marks[size.index(cell)] == b'#'))
}

#[test]
fn walls_are_joined_in_runs() {
    assert_eq!(hedges_of(&["...", "..."]), "");
    assert_eq!(hedges_of(&["###", ".#.", ".#."]), "M50 50L250 50M150 50L150 250");
}

#[test]
fn a_lone_wall_is_a_dot_and_joins_nothing_past_an_edge_or_a_corner() {
    assert_eq!(hedges_of(&["..#", "#..", ".#."]), "M250 50L251 50M50 150L51 150M150 250L151 250");
}

#[test]
fn only_a_full_block_of_four_walls_has_a_line_across_its_middle() {
    assert_eq!(
        hedges_of(&["##", "##"]),
        "M50 50L150 50M50 50L50 150M50 100L150 100M150 50L150 150M50 150L150 150"
    );
    assert_eq!(hedges_of(&["##", ".#"]), "M50 50L150 50M150 50L150 150");
}

#[test]
fn stripes_cover_every_second_column_and_row() {
    let second = "M100 0v400h100V0zM0 100h500v100H0z";
    let fourth = "M300 0v400h100V0zM0 300h500v100H0z";
    assert_eq!(stripes(Size { width: 5, height: 4 }), format!("{second}{fourth}"));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn pieces_and_ends_add_up_to_the_snake_at_any_point_of_any_step(
        length in 2..70_u32,
        rule in prop::sample::select(&["grow: 3", "flip: on", "poison: on", "edges: wrap", "portals: 2"][..]),
        moves in prop::collection::vec((0..3_usize, 0..=WHOLE), 150),
    ) {
        let rules = format!("board: 20x20\nfoods: 30\nlength: {length}\n{rule}").parse().unwrap();
        let mut game = Game::new(&rules, length.into());
        // A link through an edge or a portal is drawn on both sides of it.
        let may_jump = rule.starts_with("edges") || rule.starts_with("portals");
        let mut middle = Middle::of(&game.snakes()[0], 0, None);
        for (choice, glide) in moves {
            let ways = game.snakes()[0].heading().onward();
            let turn = ways.into_iter().cycle().skip(choice).take(3).find(|&way| !game.would_crash(0, way));
            step(&mut game, [turn, None, None, None]);

            let snake = &game.snakes()[0];
            middle = Middle::of(snake, 0, Some(&middle));
            prop_assert_eq!(&middle, &Middle::of(snake, 0, None));
            let lag = if snake.is_alive() && snake.shed().is_none() { WHOLE - glide } else { 0 };
            let (drawn, expected) = (drawn_length(snake, &middle, glide), (snake.length() as u32 - 1) * WHOLE - lag);
            prop_assert!(drawn == expected || may_jump && drawn > expected, "{drawn} for {expected}");
            let round = Pose::new(&Ends::of(snake), glide).outline(false).body.concat();
            prop_assert!(round.ends_with(['z', '0']) || expected == 0, "{round}");
        }
    }
}
