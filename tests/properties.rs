//! What holds in every game: over the presets, every pair of rules, and random sets of them.

mod common;

use std::collections::{HashMap, HashSet, VecDeque};

use common::Wanderer;
use proptest::{prelude::*, sample, test_runner::RngSeed};
use snake::{Board, Cell, Direction, Game, Rules, Run, step};

const STEPS: usize = 250;
const PRESETS: [&str; 6] = ["classic", "dots", "super", "rush", "roam", "arcade"];
const RULES: [&str; 42] = [
    "brawl: on",
    "players: 4",
    "board: 10x11",
    "tick: step",
    "speedup: 10",
    "length: 2",
    "length: 7",
    "grow: 3",
    "foods: 5",
    "foods: all",
    "feed: 0,0 5,5 6,5 9,9",
    "margin: on",
    "reach: on",
    "edges: wrap",
    "body: pass",
    "tail: solid",
    "goal: 12",
    "goal: 20s",
    "maze: courtyard",
    "maze: pinwheel",
    "maze: orchard",
    "maze: slalom",
    "maze: rooms",
    "maze: random",
    "maze: split",
    "portals: 1",
    "portals: 4",
    "bricks: on",
    "bonus: on",
    "poison: on",
    "flip: on",
    "flee: on",
    "dark: on",
    "locks: on",
    "boxes: on",
    "arrows: on",
    "patrols: on",
    "shy: on",
    "courses: on",
    "players: 2",
    "rivals: 2",
    "rivals: 3",
];

#[test]
fn every_preset_keeps_the_invariants() {
    for mode in PRESETS {
        (0..4).for_each(|seed| check_game(&format!("mode: {mode}").parse().unwrap(), seed));
    }
}

#[test]
fn every_pair_of_rules_keeps_the_invariants() {
    let mut refused = Vec::new();
    for (index, &first) in RULES.iter().enumerate() {
        for &second in RULES[index + 1..].iter().filter(|&&second| key(second) != key(first)) {
            match format!("{first}\n{second}").parse() {
                Ok(rules) => check_game(&rules, index as u64),
                Err(_) => refused.push([first, second]),
            }
        }
    }
    let with_four = ["tick: step", "rivals: 2", "rivals: 3"].map(|rule| ["players: 4", rule]);
    assert_eq!(
        refused,
        [&with_four[..], &[["tick: step", "players: 2"], ["players: 2", "rivals: 3"]]].concat()
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn random_sets_of_rules_keep_the_invariants(rules in any_rules(), seed: u64) {
        check_game(&rules, seed);
    }

    #[test]
    fn the_order_of_the_snakes_does_not_matter(
        keys in sample::subsequence(&RULES[..], 0..10),
        (players, order) in sample::select(&[(2, [1, 0, 3, 2]), (1, [0, 2, 3, 1]), (1, [0, 3, 2, 1])][..]),
        seed: u64,
    ) {
        // Snakes that start this close meet in every way that there is.
        let map = ">>A....B<<\n..........\n.>C..1.D<<\n..........\n.....#....\n..1....!..\n\
                   ..........\n..........\n..........\n..........";
        let relabel = |symbol| "ABCD".find(symbol).map_or(symbol, |snake| b"ABCD"[order[snake]].into());
        let fits_map = |rule: &&str| !["maze", "portals", "players", "rivals", "tick"].contains(&key(rule));
        let keys = join(keys.into_iter().filter(fits_map));
        let [mut game, mut twin] = [map.into(), map.chars().map(relabel).collect::<String>()]
            .map(|map| Game::new(&format!("{keys}players: {players}\n{map}").parse().unwrap(), seed));

        let mut player = Wanderer(seed);
        for _ in 0..STEPS {
            let turns = player.turns(&game);
            let mut twin_turns = turns;
            (0..4).for_each(|snake| twin_turns[order[snake]] = turns[snake]);
            step(&mut game, turns);
            step(&mut twin, twin_turns);
            for (snake, twin) in game.snakes().iter().zip(order.map(|place| &twin.snakes()[place])) {
                prop_assert!(snake.cells().eq(twin.cells()));
                prop_assert_eq!((snake.score(), snake.crash()), (twin.score(), twin.crash()));
            }
            prop_assert_eq!(items(&game), items(&twin));
            prop_assert_eq!(game.board(), twin.board());
            prop_assert_eq!(game.outcome(), twin.outcome());
            prop_assert_eq!(game.winner().map(|snake| order[snake]), twin.winner());
        }
    }

    #[test]
    fn one_seed_gives_the_same_food_unless_a_body_is_in_the_way(
        keys in sample::select(&["", "mode: super", "mode: roam", "poison: on", "maze: random\nportals: 2"][..]),
        seed: u64,
    ) {
        let rules = keys.parse().unwrap();
        let [ours, theirs] = [1, 2].map(|player| servings(&rules, seed, Wanderer(player)));
        for ((food, bodies), (their_food, their_bodies)) in ours.iter().zip(&theirs) {
            prop_assert!(food == their_food || bodies.contains(their_food) || their_bodies.contains(food));
        }
    }
}

fn key(rule: &str) -> &str {
    rule.split_once(':').unwrap().0
}

/// A description of the first rule given for each key.
fn join<'a>(rules: impl Iterator<Item = &'a str>) -> String {
    let mut seen = HashSet::new();
    rules.filter(|rule| seen.insert(key(rule))).map(|rule| format!("{rule}\n")).collect()
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (sample::select(&PRESETS[..]), sample::subsequence(&RULES[..], 3..16).prop_shuffle())
        .prop_filter_map("refused", |(mode, rules)| {
            format!("mode: {mode}\n{}", join(rules.into_iter())).parse().ok()
        })
}

/// Each food of a game, and where the snake lay when it appeared.
fn servings(rules: &Rules, seed: u64, mut player: Wanderer) -> Vec<(Cell, Vec<Cell>)> {
    let mut game = Game::new(rules, seed);
    let serving = |game: &Game| (game.foods().next().unwrap(), game.snakes()[0].cells().collect());
    let mut servings = vec![serving(&game)];
    for _ in 0..STEPS {
        let turns = player.turns(&game);
        if step(&mut game, turns).ate[0] > 0 {
            servings.push(serving(&game));
        }
    }
    servings
}

fn check_game(rules: &Rules, seed: u64) {
    let mut run = Run::new(rules, seed);
    let mut player = Wanderer(seed);
    // This one is never cloned, and is stepped beside the run's own.
    let mut game = Game::new(rules, seed);
    check_walls(&game, Game::new(rules, !seed).board());
    check_state(&game);
    check_new_hazards(&game, &game.poisons().collect::<Vec<_>>());

    while game.outcome().is_none() && game.steps() < STEPS as u32 {
        let (before, mut clone, turns) = (game.clone(), game.clone(), player.turns(&game));
        let allocations = allocation_counter::measure(|| {
            step(&mut game, turns);
            step(&mut clone, turns);
        });
        assert_eq!(allocations.count_total, 0, "{rules}seed {seed}");
        run.step(turns);

        check_state(&game);
        if game.board() != before.board() {
            check_walls(&game, before.board());
        }
        let old_poisons: Vec<Cell> = before.poisons().collect();
        check_new_hazards(
            &game,
            &game.poisons().filter(|cell| !old_poisons.contains(cell)).collect::<Vec<_>>(),
        );
    }

    let replayed = Run::verify(&run.watch_fragment()).unwrap();
    for copy in [run.game(), replayed.game(), &replayed.game_at(u32::MAX)] {
        assert_eq!(summary(copy), summary(&game), "{rules}seed {seed}");
    }
}

fn summary(game: &Game) -> String {
    let snakes: Vec<_> = game.snakes().iter().map(|snake| (snake.score(), snake.crash())).collect();
    format!("{game}{:?}", (snakes, game.bonus(), game.steps(), game.elapsed_ms(), game.outcome()))
}

fn items(game: &Game) -> Vec<Cell> {
    game.foods().chain(game.poisons()).chain(game.bonus()).collect()
}

fn context(game: &Game) -> String {
    format!("{}seed {}, step {}\n{game}", game.rules(), game.seed(), game.steps())
}

/// Bodies are connected and lie on open cells, and no two things share a cell.
fn check_state(game: &Game) {
    let (board, may_cross) = (game.board(), may_cross_itself(game));
    let mut taken = HashSet::new();
    for snake in game.snakes().iter().filter(|snake| snake.is_alive()) {
        let cells: Vec<Cell> = snake.cells().collect();
        let own: HashSet<Cell> = cells.iter().copied().collect();
        assert!(cells.len() >= 2 && (may_cross || own.len() == cells.len()), "{}", context(game));
        assert!(
            cells.windows(2).all(|pair| exits(board, pair[1]).any(|to| to == pair[0])),
            "{}",
            context(game)
        );
        let behind = board.neighbour(snake.head(), snake.heading().opposite());
        assert_eq!(behind, Some(cells[1]), "{}", context(game));
        assert!(own.iter().all(|&cell| board.is_open(cell) && taken.insert(cell)), "{}", context(game));
    }
    assert!(items(game).iter().all(|&cell| board.is_open(cell) && taken.insert(cell)), "{}", context(game));
    if game.outcome().is_none() && game.foods().next().is_none() {
        assert_eq!(taken.len(), open_cells(board).count(), "no food in {}", context(game));
    }
}

fn may_cross_itself(game: &Game) -> bool {
    let description = game.rules().to_string();
    description.contains("body: pass") || description.contains("mode: roam")
}

/// The board is in one piece without dead ends, and the walls that chance added keep their distance.
fn check_walls(game: &Game, before: &Board) {
    let board = game.board();
    let reached = distances(board, game.snakes()[0].head(), usize::MAX);
    assert!(open_cells(board).all(|cell| reached.contains_key(&cell)), "{}", context(game));
    assert!(open_cells(board).all(|cell| exits(board, cell).count() >= 2), "{}", context(game));
    let new: Vec<Cell> = open_cells(before).filter(|&cell| !board.is_open(cell)).collect();
    check_new_hazards(game, &new);
}

fn check_new_hazards(game: &Game, hazards: &[Cell]) {
    for snake in game.snakes().iter().filter(|snake| snake.is_alive() && !hazards.is_empty()) {
        // A wall is three steps away if it is next to a cell that is two away.
        for cell in distances(game.board(), snake.head(), 2).into_keys() {
            let mut next = Direction::ALL.iter().filter_map(|&way| game.board().neighbour(cell, way));
            assert!(!next.any(|to| hazards.contains(&to)), "{}", context(game));
        }
    }
}

fn open_cells(board: &Board) -> impl Iterator<Item = Cell> {
    board.size().cells().filter(|&cell| board.is_open(cell))
}

fn exits(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL
        .into_iter()
        .filter_map(move |way| board.neighbour(cell, way))
        .filter(|&to| board.is_open(to))
}

fn distances(board: &Board, from: Cell, most: usize) -> HashMap<Cell, usize> {
    let mut found = HashMap::new();
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        if distance <= most && !found.contains_key(&cell) {
            found.insert(cell, distance);
            queue.extend(exits(board, cell).map(|next| (next, distance + 1)));
        }
    }
    found
}
