use super::{
    Depth, Graph, Solution,
    appraisal::{opening, replayed},
    is_stuck,
    search::after_move,
    solve,
};
use crate::{
    game::{Game, Outcome},
    grid::Direction,
    rules::Rules,
    testing::{seeded, side_views},
};
use proptest::{collection::vec, prelude::*, sample::select};

/// The plain search goes this deep. It merges no positions, so a longer one would take too long.
const DEPTH: usize = 11;
const GROUND: &str = "..................####**!KL$$OGNESW%%%HU";
const EXTRAS: [&str; 9] =
    ["", "", "edges: wrap", "grow: 3", "tail: solid", "reach: on", "flip: on", "bump: on", "body: pass"];

fn game(description: &str) -> Game {
    opening(&description.replace('/', "\n").parse().unwrap())
}

/// Tries every sequence of moves, the shortest first, and shares nothing with the solver but `step`.
/// `Err` says whether any sequence was still going at the end.
fn fewest_moves(start: &Game) -> Result<usize, bool> {
    let mut games = vec![start.clone()];
    for moves in 1..=DEPTH {
        let onward = |game: &Game| game.snakes()[0].heading().onward().map(|way| after_move(game, way));
        games = games.iter().flat_map(onward).filter(|game| game.steps() as usize == moves).collect();
        if games.iter().any(|game| game.outcome() == Some(Outcome::Won)) {
            return Ok(moves);
        }
        games.retain(|game| game.outcome().is_none());
    }
    Err(!games.is_empty())
}

fn small_levels() -> impl Strategy<Value = Rules> {
    let glyphs = vec(select(GROUND.chars().collect::<Vec<_>>()), 20);
    let parts =
        (glyphs, 2..20usize, proptest::option::weighted(0.25, (2..20usize, 2..20usize)), select(&EXTRAS[..]));
    parts.prop_filter_map("the level can't be played", |(mut glyphs, exit, portals, extra)| {
        portals.into_iter().flat_map(<[usize; 2]>::from).for_each(|cell| glyphs[cell] = '1');
        (glyphs[0], glyphs[1], glyphs[exit]) = ('>', 'A', '@');
        let rows: Vec<String> = glyphs.chunks(5).map(String::from_iter).collect();
        format!("goal: exit\ntick: step\nseed: 1\n{extra}\n{}", rows.join("\n")).parse().ok()
    })
}

fn agrees_with_the_plain_search(rules: &Rules) -> Result<(), TestCaseError> {
    let start = opening(rules);
    match (solve(&start), fewest_moves(&start)) {
        (Solution::Solved(moves), plain) => {
            prop_assert_eq!(
                plain,
                if moves.len() <= DEPTH { Ok(moves.len()) } else { Err(true) },
                "\n{}",
                start
            );
            let end = replayed(rules, &moves);
            prop_assert_eq!((end.outcome(), end.steps() as usize), (Some(Outcome::Won), moves.len()));
        }
        (Solution::Impossible, plain) => prop_assert!(plain.is_err(), "\n{start}"),
        (Solution::Unknown, _) => prop_assert!(false, "it gave up on\n{start}"),
    }
    Ok(())
}

fn small_levels_with_gravity() -> impl Strategy<Value = Rules> {
    let extras = select(&["", "bump: on", "grow: 2", "tail: solid", "reach: on"][..]);
    (side_views(), extras).prop_filter_map("the level can't be played", |(text, extra)| {
        format!("gravity: on\n{extra}\n{text}").parse().ok()
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn it_agrees_with_a_plain_breadth_first_search(rules in small_levels()) {
        agrees_with_the_plain_search(&rules)?;
    }

    #[test]
    fn it_agrees_with_it_under_gravity_too(rules in small_levels_with_gravity()) {
        agrees_with_the_plain_search(&rules)?;
    }
}

fn depth(description: &str) -> Depth {
    Depth::of(&Graph::of(&game(description), 1000).unwrap()).unwrap()
}

#[test]
fn the_wanderer_avoids_a_dead_end_in_sight_but_not_a_trap() {
    // Down is a dead end of five more moves, and then one of six.
    let fork = |end: &str| depth(&format!("goal: exit/>A.@/#.##/#.##/#.##/#.##/#.##/#.##/{end}"));
    assert_eq!(fork("####"), Depth { par: 2, traps: 0, wanderer: 1.0 });
    assert_eq!(fork("#.##"), Depth { par: 2, traps: 1, wanderer: 0.5 });
}

#[test]
fn of_two_shortest_ways_the_one_with_fewer_traps_counts() {
    let ring = depth("goal: exit/>A........./#.#.#######/#..@#######/###########");
    assert_eq!((ring.par, ring.traps), (4, 0));
    let both = depth("goal: exit/>A........./#.#.#######/#..@#######/#.#########/#..........");
    assert_eq!((both.par, both.traps), (4, 1));
}

#[test]
fn a_level_with_too_many_positions_or_no_win_has_no_depth() {
    assert!(Graph::of(&game("goal: exit/>A...../......./......./......@"), 20).is_none());
    assert_eq!(Depth::of(&Graph::of(&game("goal: exit/>A#@/..#./..#./..#."), 100).unwrap()), None);
}

#[test]
fn a_level_that_cannot_be_won_is_impossible() {
    assert_eq!(solve(&game("goal: exit/>A.#@/...#./...#./...#.")), Solution::Impossible);
    // The key can be had, but then the snake can't turn round.
    assert_eq!(solve(&game("goal: exit/>A..K/..###/...L@/..###")), Solution::Impossible);
}

#[test]
fn it_gives_up_on_several_players() {
    assert_eq!(solve(&game("players: 2")), Solution::Unknown);
}

#[test]
fn a_solution_reads_back_as_it_prints() {
    let solved = Solution::Solved(Direction::ALL.into());
    assert_eq!(solved.to_string(), "solved 4 URDL");
    for solution in [solved, Solution::Impossible, Solution::Unknown] {
        assert_eq!(Solution::parse(&solution.to_string()), Some(solution));
    }
}

#[test]
fn a_snake_is_stuck_only_when_every_move_is_refused() {
    let mut game = game("goal: exit/tick: step/bump: on/>A..#/##.##/##@##/*....");
    let mut stuck = Vec::new();
    for _ in 0..2 {
        game = after_move(&game, Direction::Right);
        stuck.push(is_stuck(&game));
    }
    assert_eq!(stuck, [false, true]);
}

/// One corridor that winds through a whole board, with the exit at its end.
fn corridor(side: usize) -> Game {
    let row = |y: usize| match y % 4 {
        _ if y == side - 1 => "#".repeat(side),
        1 => "#".repeat(side - 1) + ".",
        3 => ".".to_owned() + &"#".repeat(side - 1),
        _ => ".".repeat(side),
    };
    let mut rows: Vec<String> = (0..side).map(row).collect();
    rows[0].replace_range(..3, ">A*");
    rows[side - 2].replace_range(..1, "@");
    game(&format!("goal: exit/tick: step/bump: on/{}", rows.join("/")))
}

#[test]
fn a_corridor_through_the_largest_board_is_solved() {
    for (side, length) in [(60, 1827), (100, 5047)] {
        let Solution::Solved(moves) = solve(&corridor(side)) else { panic!("it gave up on {side}x{side}") };
        assert_eq!(moves.len(), length);
    }
}
