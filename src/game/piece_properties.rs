//! What holds however the twists and a map's pieces are mixed. It is beside the code, as it reads the tiles.

use proptest::{prelude::*, sample};

use super::{Chance, Game, Run, Stream, Tile, Turns};
use crate::{
    grid::{Cell, CellSet, Direction},
    rules::Rules,
    testing::seeded,
};

const STEPS: u32 = 300;
const PIECE_TWISTS: [&str; 4] = ["locks: on", "boxes: on", "arrows: on", "patrols: on"];
const OTHER_RULES: [&str; 16] = [
    "shy: on",
    "courses: on",
    "flee: on",
    "flip: on",
    "bricks: on",
    "bonus: on",
    "poison: on",
    "reach: on",
    "edges: wrap",
    "body: pass",
    "tail: solid",
    "margin: on",
    "grow: 2",
    "foods: 3",
    "rivals: 2",
    "brawl: on",
];
/// Of these, only the map can itself keep a snake from food.
const GROUNDS: [&str; 6] = [
    "board: 11x11",
    "board: 13x12\nportals: 2",
    "board: 13x12\nmaze: random",
    "board: 13x12\nmaze: split",
    "board: 13x13\nmaze: rooms",
    MAP,
];
const MAP: &str = "..............\n.K..$..O...%%.\n.........1.%%.\n..#L#.........\n..............\n\
                   ....H......N..\n..............\n.E...Q..G..S..\n..............\n..W..1....U...\n\
                   ..............\n..............";

fn mixtures() -> impl Strategy<Value = Rules> {
    let twists = sample::subsequence(&PIECE_TWISTS[..], 1..=4);
    (twists, sample::subsequence(&OTHER_RULES[..], 0..9), sample::select(&GROUNDS[..])).prop_map(
        |(twists, others, ground)| [twists, others, vec![ground]].concat().join("\n").parse().unwrap(),
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn twists_and_pieces_are_fair_and_replay_the_same(rules in mixtures(), seed: u64) {
        let mut run = Run::new(&rules, seed);
        while run.game().outcome().is_none() && run.game().steps() < STEPS {
            let before = run.game().clone();
            let events = run.step(turns(&before));
            let game = run.game();
            let context = || format!("{rules}seed {seed}, step {}\n{before}\n{game}", game.steps());
            prop_assert!(is_tidy(game), "{}", context());
            for cell in new_hazards(&before, game, &events.pushed) {
                prop_assert!(!near_heads(game).contains(cell), "{cell} in {}", context());
            }
            if game.setup().map.is_none() && game.outcome().is_none() {
                prop_assert_eq!(food_out_of_reach(game), None, "{}", context());
            }
        }
        let mut replayed = Game::new(&rules, seed);
        while run.replay_step(&mut replayed).is_some() {}
        prop_assert_eq!(format!("{replayed:?}"), format!("{:?}", run.game()));
    }
}

/// Each snake makes for a key that it needs or for food, and strays now and then. So it shoves boxes anywhere.
fn turns(game: &Game) -> Turns {
    let mut chance = Chance::new(game.seed(), Stream::Bots, game.steps().into());
    std::array::from_fn(|index| {
        let snake = game.snakes().get(index)?;
        let is_wanted = |&food: &Cell| snake.keys() > 0 || game.tile(food) != Some(Tile::Lock);
        let wanted = || game.foods().filter(is_wanted).chain(game.cells_of(Tile::Key));
        let safe = snake.heading().onward().into_iter().filter(|&way| !game.would_crash(index, way));
        safe.min_by_key(|&way| {
            let next = game.board().exit(snake.head(), way);
            wanted().filter_map(|cell| Some(cell.distance(next?))).min().unwrap_or(0) + chance.below(4)
        })
    })
}

/// No snake lies on a box, a lock, a key or a patrol, and no piece is in a wall.
fn is_tidy(game: &Game) -> bool {
    game.spots().all(|(cell, spot)| {
        let excludes_snakes = spot.mover.is_some() || matches!(spot.tile, Some(Tile::Lock | Tile::Key));
        game.board().is_open(cell) && !(excludes_snakes && game.is_covered(cell))
    })
}

/// The cells where chance has just put something that can kill.
fn new_hazards(before: &Game, game: &Game, pushed: &[bool]) -> Vec<Cell> {
    let pushers = || game.snakes().iter().zip(pushed).filter(|(_, pushed)| **pushed);
    // With `flip`, the end that pushed may be the tail by now.
    let ends = || pushers().flat_map(|(snake, _)| [snake.head(), snake.tail()]);
    let was_pushed_to = |cell| ends().any(|end| game.board().exits(end).any(|next| next == cell));
    let is_new = |&cell: &Cell| {
        let (was, is) = (before.spot(cell), game.spot(cell));
        is.tile != was.tile && matches!(is.tile, Some(Tile::Lock | Tile::OneWay(_)))
            || is.has_box() && !was.has_box() && !was_pushed_to(cell)
            || game.board().is_open(cell) != before.board().is_open(cell)
    };
    let patrols = game.patrols()[before.patrols().len()..].iter().map(|patrol| patrol.cell);
    game.board().size().cells().filter(is_new).chain(patrols).collect()
}

/// The cells within three steps of a head.
fn near_heads(game: &Game) -> CellSet {
    let mut cells: Vec<Cell> = game.living().map(|snake| snake.head()).collect();
    for _ in 0..3 {
        let next = |&cell: &Cell| Direction::ALL.map(|way| game.board().neighbour(cell, way));
        let open = cells.iter().filter(|&&cell| game.board().is_open(cell));
        cells.extend(open.flat_map(next).flatten().collect::<Vec<_>>());
    }
    CellSet::matching(game.board().size(), |cell| cells.contains(&cell))
}

/// A food that no snake could eat, even with all the bodies out of the way.
fn food_out_of_reach(game: &Game) -> Option<Cell> {
    let heads = || game.living().map(|snake| snake.head());
    let walk = walkable(game, heads().collect(), &|cell| game.spot(cell).has_box());
    let keys = game.cells_of(Tile::Key).filter(|&key| walk.contains(key)).count()
        + game.living().map(|snake| snake.keys() as usize).max().unwrap_or(0);
    // A box that is in the way of another food can be dealt with first.
    let in_time = walkable(game, heads().collect(), &|_| false);
    game.foods().find(|&food| {
        game.tile(food) == Some(Tile::Lock) && keys == 0
            || !in_time.contains(food)
            || game.spot(food).has_box() && !can_be_delivered(game, food)
    })
}

/// Where a head with keys enough gets to from `starts`, obeying one-ways.
fn walkable(game: &Game, mut starts: Vec<Cell>, is_blocked: &dyn Fn(Cell) -> bool) -> CellSet {
    let mut seen = CellSet::new(game.board().size());
    while let Some(cell) = starts.pop() {
        if seen.set(cell, true) {
            let ways = Direction::ALL.into_iter().filter(|&way| game.may_leave(cell, way));
            let go = |way| game.board().exit(cell, way).filter(|&next| game.may_leave(next, way));
            starts.extend(ways.filter_map(go).filter(|&next| !is_blocked(next)));
        }
    }
    seen
}

/// Whether some series of pushes, each from an open cell, brings the box on `start` to a plate.
fn can_be_delivered(game: &Game, start: Cell) -> bool {
    let (board, mut places) = (game.board(), vec![start]);
    let mut seen = CellSet::new(board.size());
    while let Some(cell) = places.pop() {
        if seen.set(cell, true) {
            let ways = Direction::ALL.into_iter().filter(|way| board.exit(cell, way.opposite()).is_some());
            let bears_box = |&to: &Cell| !matches!(game.tile(to), Some(Tile::OneWay(_)));
            places.extend(ways.filter_map(|way| board.exit(cell, way)).filter(bears_box));
        }
    }
    game.cells_of(Tile::Plate).any(|plate| seen.contains(plate))
}
