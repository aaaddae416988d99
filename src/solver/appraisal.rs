//! Measures a level against the rules of `docs/levels.md`.

use super::{Search, Solution, search::after_move};
use crate::{
    game::{Game, Outcome},
    grid::{Cell, Direction},
    pilot::{Human, Skill},
    rules::{Goal, Rules, Setup},
};
use std::collections::{HashSet, VecDeque};

/// Each kind of piece, and the glyphs that it leaves when it is taken away.
const KINDS: [(&str, &[(char, char)]); 10] = [
    ("keys", &[('K', '.')]),
    ("locks", &[('L', '.')]),
    ("boxes", &[('$', '.'), ('Q', 'O')]),
    // A map can't have gates without a plate, and they would never open.
    ("plates", &[('O', '.'), ('Q', '$'), ('G', '#')]),
    ("gates", &[('G', '.')]),
    ("one-ways", &[('N', '.'), ('E', '.'), ('S', '.'), ('W', '.')]),
    ("ice", &[('%', '.')]),
    ("patrols", &[('H', '.'), ('U', '.')]),
    ("portals", &[('1', '.'), ('2', '.'), ('3', '.'), ('4', '.')]),
    ("poison", &[('!', '.')]),
];
/// No level takes a bot or a circling snake this long.
const THREE_MINUTES: u64 = 180_000;

pub(crate) fn opening(rules: &Rules) -> Game {
    Game::new(rules, rules.seed().unwrap_or_default())
}

/// The solver's answer, and how many positions it took.
pub(crate) fn searched(rules: &Rules) -> (Solution, usize) {
    let game = opening(rules);
    let mut search = Search::new(&game);
    (search.solve(&game), search.positions())
}

pub(crate) fn replayed(rules: &Rules, moves: &[Direction]) -> Game {
    moves.iter().fold(opening(rules), |game, &way| after_move(&game, way))
}

/// The level with some of its map's glyphs replaced.
pub(crate) fn redrawn(rules: &Rules, changes: &[(char, char)]) -> Option<Rules> {
    let redraw = |glyph| changes.iter().find(|change| change.0 == glyph).map_or(glyph, |change| change.1);
    let map: String = rules.setup().map.as_ref()?.to_string().chars().map(redraw).collect();
    let keys = crate::rules::description::print(&Setup { map: None, ..rules.setup().clone() });
    format!("{keys}\n{map}").parse().ok()
}

/// Each kind of piece that the map has, and the level without it.
pub(crate) fn without_each_kind(rules: &Rules) -> Vec<(&'static str, Rules)> {
    let without = |&(kind, changes): &(&'static str, &[(char, char)])| {
        // With gravity, a piece may be what holds the snake at the start.
        let without = redrawn(rules, changes);
        assert!(without.is_some() || rules.setup().gravity, "a level can do without any piece");
        let without = without?;
        (without.setup().map != rules.setup().map).then_some((kind, without))
    };
    KINDS.iter().filter_map(without).collect()
}

/// The moves that are made and don't lose.
pub(crate) fn moves(game: &Game) -> impl Iterator<Item = Game> + '_ {
    super::search::moves(game).map(|(_, next)| next)
}

pub(crate) fn position(game: &Game) -> Vec<u8> {
    let mut bytes = Vec::new();
    game.write_position(&mut bytes);
    bytes
}

/// Every game that `next` leads to from the level's start, once for each position.
fn explore(rules: &Rules, next: impl Fn(&Game) -> Vec<Game>) -> impl Iterator<Item = Game> {
    let (mut seen, mut waiting) = (HashSet::new(), vec![opening(rules)]);
    std::iter::from_fn(move || {
        let game = waiting.pop()?;
        waiting.extend(next(&game).into_iter().filter(|game| seen.insert(position(game))));
        Some(game)
    })
}

/// How many positions a player can get into, counted up to `most`. No hint has more to search.
pub(crate) fn reachable_positions(rules: &Rules, most: usize) -> usize {
    explore(rules, |game| moves(game).collect()).take(most).count()
}

/// Whether heading for the nearest food and then for the exit wins, with any luck where ways are equally short.
pub(crate) fn yields_to_greed(rules: &Rules) -> bool {
    let greedy_moves = |game: &Game| {
        let cost = |next: &Game| {
            let has_arrived = next.outcome().is_some() || next.food_cells().len() < game.food_cells().len();
            let as_things_stand = |cell, way| {
                next.entry(cell, way, next.snakes()[0].keys()).is_ok()
                    && (!next.is_covered(cell) || cell == next.snakes()[0].tail())
            };
            (!has_arrived).then(|| (steps_to_goal(next, as_things_stand), steps_to_goal(next, |_, _| true)))
        };
        let rank = |next: &Game| {
            cost(next).map(|(walk, hope)| if walk < usize::MAX { (0, walk) } else { (1, hope) })
        };
        let best = moves(game).map(|next| rank(&next)).min();
        moves(game).filter(|next| Some(rank(next)) == best).collect()
    };
    explore(rules, greedy_moves).any(|game| game.outcome() == Some(Outcome::Won))
}

/// From the head to the nearest food, or to an exit that is open.
fn steps_to_goal(game: &Game, may_enter: impl Fn(Cell, Direction) -> bool) -> usize {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(game.snakes()[0].head(), 0)]));
    while let Some((cell, steps)) = queue.pop_front() {
        let is_exit = game.is_exit_open() && game.tile(cell) == Some(crate::game::Tile::Exit);
        if is_exit || game.food_cells().contains(cell) {
            return steps;
        }
        let step =
            |way| game.board().exit(cell, way).filter(|&to| game.may_leave(cell, way) && may_enter(to, way));
        queue.extend(
            Direction::ALL
                .into_iter()
                .filter_map(step)
                .filter(|&to| seen.insert(to))
                .map(|to| (to, steps + 1)),
        );
    }
    usize::MAX
}

/// Whether a snake wins that only turns every so many steps, always the same way, or never.
pub(crate) fn yields_to_circling(rules: &Rules) -> bool {
    let sides = (1..=4).chain([u32::MAX]);
    sides.flat_map(|side| [(side, 1), (side, 2)]).any(|(side, swerve)| {
        let circle = |game: &Game| {
            let ways = game.snakes()[0].heading().onward();
            Some(ways[if (game.steps() + 1).is_multiple_of(side) { swerve } else { 0 }])
        };
        play(rules, circle).0.outcome() == Some(Outcome::Won)
    })
}

/// One try by the bot with a person's limits, and its moves.
pub(crate) fn attempt(rules: &Rules, skill: Skill, seed: u64) -> (Game, Vec<Direction>) {
    let mut human = Human::new(skill, seed);
    play(rules, |game| human.turn(game))
}

fn play(rules: &Rules, mut steer: impl FnMut(&Game) -> Option<Direction>) -> (Game, Vec<Direction>) {
    let (mut game, mut moves) = (opening(rules), Vec::new());
    while game.outcome().is_none() && game.elapsed_ms() < THREE_MINUTES {
        game = after_move(&game, steer(&game).unwrap_or(game.snakes()[0].heading()));
        moves.push(game.snakes()[0].heading());
    }
    (game, moves)
}

pub(crate) fn fewest_moves(rules: &Rules) -> Option<usize> {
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
pub(crate) fn bots_stars(rules: &Rules) -> [usize; 2] {
    let games = attempts(rules, 100);
    [1, 3].map(|stars| games.iter().filter(|game| game.stars() >= Some(stars)).count())
}

/// The fewest moves to an exit. Where chance brings the food, the bot's wins and their steps stand in for that.
pub(crate) fn difficulty(rules: &Rules) -> (Option<usize>, u32) {
    if rules.setup().goal == Goal::Exit {
        return (fewest_moves(rules), 0);
    }
    let wins: Vec<_> =
        attempts(rules, 20).into_iter().filter(|game| game.outcome() == Some(Outcome::Won)).collect();
    (Some(wins.len()), wins.iter().map(Game::steps).sum())
}
