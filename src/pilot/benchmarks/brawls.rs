//! Whether a brawl forces a fight. For the table in `docs/autopilot.md`: `scripts/bench brawls`.

use crate::{
    game::{Game, step},
    grid::Direction::{Down, Left, Right, Up},
    pilot::rival_turn,
    rules::Strength::{self, Easy, Hard, Medium},
};

/// The usual round, with nobody's seat special.
const BRAWL: &str = "board: 23x19\nfoods: 3\ngoal: 15\nbrawl: on";

/// A seat is a rival's, or with `None` that of a player who goes round a square of four cells.
fn play(description: &str, seats: &[Option<Strength>], seed: u64, most_steps: u32) -> Game {
    let mut game = Game::new(&description.parse().unwrap(), seed);
    while game.outcome().is_none() && game.steps() < most_steps {
        let turns = std::array::from_fn(|seat| match *seats.get(seat)? {
            Some(strength) => rival_turn(&game, seat, strength),
            None => Some([Up, Left, Down, Right][game.steps() as usize % 4]),
        });
        step(&mut game, turns);
    }
    game
}

#[derive(Debug, Default)]
struct Rounds {
    /// By the first of the seats.
    won: u32,
    drawn: u32,
    /// The seeds of the rounds in which some rival ate nothing.
    starved: Vec<u64>,
    total_ms: u64,
    longest_ms: u64,
}

/// Two rivals change sides after each round.
fn rounds(seats: &[Option<Strength>], count: u64) -> Rounds {
    let mut rounds = Rounds::default();
    for seed in 0..count {
        let (mut seats, first) = (seats.to_vec(), if seats[0].is_some() { seed as usize % 2 } else { 0 });
        seats.swap(0, first);
        let game = play(&format!("{BRAWL}\nplayers: {}", seats.len()), &seats, seed, u32::MAX);
        let mut rivals = game.snakes().iter().zip(&seats).filter(|(_, seat)| seat.is_some());
        rounds.won += u32::from(game.winner() == Some(first));
        rounds.drawn += u32::from(game.winner().is_none());
        if rivals.any(|(snake, _)| snake.eaten() == 0) {
            rounds.starved.push(seed);
        }
        rounds.total_ms += game.elapsed_ms();
        rounds.longest_ms = rounds.longest_ms.max(game.elapsed_ms());
    }
    rounds
}

fn check(count: u64) {
    let report = |seats: &[Option<Strength>]| {
        let Rounds { won, drawn, starved, total_ms, longest_ms } = rounds(seats, count);
        let (mean, longest) = (total_ms / count / 1000, longest_ms / 1000);
        println!(
            "{seats:?}: won {won}, drawn {drawn}, starved {starved:?}, mean {mean} s, longest {longest} s"
        );
        assert!(starved.is_empty() && longest_ms <= 120_000);
        u64::from(won) * 100 / count
    };
    for strength in [Easy, Medium, Hard].map(Some) {
        assert!(report(&[None, strength]) < 2);
        assert!(report(&[None, strength, strength, strength]) < 2);
    }
    assert!(report(&[Some(Medium), Some(Easy)]) >= 65);
    assert!(report(&[Some(Hard), Some(Medium)]) >= 65);
}

#[test]
fn circling_loses_and_each_strength_beats_the_one_below() {
    check(20);
}

pub(crate) fn print_table() {
    check(1000);
}

#[test]
fn hard_rivals_eat_beside_a_player_who_only_circles() {
    for seed in [22, 1, 2, 3, 4] {
        let game = play("board: 23x19\nfoods: 3\nrivals: 2", &[None, Some(Hard), Some(Hard)], seed, 200);
        assert!(game.snakes()[1..].iter().all(|rival| rival.score() >= 2), "seed {seed}\n{game}");
    }
}

#[test]
fn no_rival_circles_a_food_or_is_knocked_down_or_outrun_for_a_whole_round() {
    for (strength, seed) in [(Easy, 314), (Easy, 670), (Medium, 51), (Medium, 543)] {
        let seats = [None, Some(strength), Some(strength), Some(strength)];
        let game = play(&format!("{BRAWL}\nplayers: 4"), &seats, seed, u32::MAX);
        assert!(game.snakes()[1..].iter().all(|rival| rival.eaten() > 0), "seed {seed}\n{game}");
    }
}
