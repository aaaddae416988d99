//! Whether a card's idea decides its score: one bot uses the idea, and one doesn't. `scripts/bench ideas`.

use crate::{
    game::{Game, step},
    grid::Direction,
    pilot::{Human, Skill},
};

/// A game without a clock to beat is stopped here, as a bot that ignores the idea may starve.
const THREE_MINUTES: u64 = 180_000;

/// How to play without the idea.
#[derive(Clone, Copy)]
enum Neglect {
    /// The same bot, which takes portals for walls.
    Portals,
    /// The same bot, which doesn't know that food bolts.
    Stalking,
    /// A sweep that never looks at the board: the best of several.
    Aim,
}

/// The catalogue's tests check that these are the cards.
pub(crate) const CARDS: [&str; 3] = [
    "maze: split\nfoods: 2",
    "goal: 90s\nshy: on\npoison: on\nfoods: 2\nedges: wrap",
    "goal: 60s\nfoods: 6\ncourses: on\nreach: on\nbody: pass\nedges: wrap",
];
const NEGLECTS: [Neglect; 3] = [Neglect::Portals, Neglect::Stalking, Neglect::Aim];
pub(crate) const RETIRED_CARDS: [&str; 3] = [
    "portals: 3\nfoods: 2",
    "flee: on\npoison: on\nfoods: 3",
    "goal: 60s\nfoods: 20\nreach: on\nbody: pass\nedges: wrap",
];

type Player = Box<dyn FnMut(&Game) -> Option<Direction>>;

fn mean_score(description: &str, games: u64, player: impl Fn(u64) -> Player) -> f64 {
    let rules = description.parse().expect("the card is playable");
    let score = |seed| {
        let (mut game, mut player) = (Game::new(&rules, seed), player(seed));
        while game.outcome().is_none() && game.elapsed_ms() < THREE_MINUTES {
            let turn = player(&game);
            step(&mut game, [turn, None, None, None]);
        }
        f64::from(game.snakes()[0].score())
    };
    (0..games).map(score).sum::<f64>() / games as f64
}

/// A regular player, to whom a game is as `view` makes it.
fn regular(seed: u64, view: fn(&Game) -> Game) -> Player {
    let mut human = Human::new(Skill::Regular, seed);
    Box::new(move |game| human.turn(&view(game)))
}

/// Goes right for `run` steps and down for `drop`, over and over.
fn sweep(run: u32, drop: u32) -> Player {
    Box::new(move |game| {
        Some(if game.steps() % (run + drop) < run { Direction::Right } else { Direction::Down })
    })
}

/// The mean scores with the idea, and without.
fn compare(description: &str, neglect: Neglect, games: u64) -> (f64, f64) {
    let seeing = |view| mean_score(description, games, |seed| regular(seed, view));
    let without = match neglect {
        Neglect::Portals => seeing(Game::with_portals_walled_up),
        Neglect::Stalking => seeing(Game::with_tame_food),
        Neglect::Aim => {
            let sweeps = (1..=20).flat_map(|run| (1..=3).map(move |drop| (run, drop)));
            sweeps.map(|(run, drop)| mean_score(description, games, |_| sweep(run, drop))).fold(0.0, f64::max)
        }
    };
    (seeing(Game::clone), without)
}

#[test]
fn a_cards_idea_at_least_doubles_the_score() {
    for (description, neglect) in CARDS.into_iter().zip(NEGLECTS) {
        let (with, without) = compare(description, neglect, 4);
        assert!(with > 2.0 * without, "{with} against {without} in\n{description}");
    }
}

pub(crate) fn print_table() {
    println!("| Rules | With the idea | Without | Share |");
    // Running food has no idea to neglect, so the old Hunt is left out.
    let retired = [0, 2].map(|card| (RETIRED_CARDS[card], NEGLECTS[card]));
    for (description, neglect) in CARDS.into_iter().zip(NEGLECTS).chain(retired) {
        let (with, without) = compare(description, neglect, 100);
        println!("| {description:?} | {with:.1} | {without:.1} | {:.0}% |", 100.0 * without / with);
    }
}
