//! Seeded duels between the strengths. For the full table: `scripts/bench tournament`.

use crate::{
    game::{Game, step},
    pilot::rival_turn,
    rules::Strength::{self, Easy, Hard, Medium},
};

const VARIANTS: [&str; 6] = [
    "mode: classic",
    "edges: wrap\nportals: 2",
    "maze: random\nbricks: on",
    "poison: on\nbonus: on\nfoods: 3",
    "tail: solid\ngrow: 4\nreach: on",
    "flip: on\nflee: on",
];

/// A duel that lasts this long is a draw.
const MOST_STEPS: u32 = 5000;

#[derive(Debug, Default)]
struct Tally {
    won: u32,
    lost: u32,
    drawn: u32,
    steps: u32,
}

/// Plays `games` duels, changing sides after each, and tallies them for the `first` strength.
fn duels(variant: &str, first: Strength, second: Strength, games: u64) -> Tally {
    let rules = format!("{variant}\nplayers: 2").parse().expect("the variant is playable");
    let mut tally = Tally::default();
    for seed in 0..games {
        let (mut game, side) = (Game::new(&rules, seed), seed as usize % 2);
        while game.outcome().is_none() && game.steps() < MOST_STEPS {
            let mut turns = [None; 4];
            turns[side] = rival_turn(&game, side, first);
            turns[1 - side] = rival_turn(&game, 1 - side, second);
            step(&mut game, turns);
        }
        match game.winner() {
            Some(winner) if winner == side => tally.won += 1,
            Some(_) => tally.lost += 1,
            None => tally.drawn += 1,
        }
        tally.steps += game.steps();
    }
    tally
}

#[test]
fn each_strength_beats_the_one_below() {
    for (stronger, weaker) in [(Medium, Easy), (Hard, Medium)] {
        let tally = duels(VARIANTS[0], stronger, weaker, 20);
        assert!(tally.won >= 14, "{stronger:?} against {weaker:?}: {tally:?}");
    }
}

pub(crate) fn print_table() {
    const GAMES: u32 = 50;
    for variant in VARIANTS {
        for (stronger, weaker) in [(Medium, Easy), (Hard, Medium)] {
            let Tally { won, lost, drawn, steps } = duels(variant, stronger, weaker, GAMES.into());
            println!("{variant:?}: {stronger:?} v {weaker:?} {won}-{lost}-{drawn}, {} steps", steps / GAMES);
            assert!(won > lost);
        }
    }
}
