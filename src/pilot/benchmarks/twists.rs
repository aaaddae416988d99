//! How the twists with pieces play, beside `classic`: `scripts/bench twists`.

use super::percentile;
use crate::{
    game::{Cause, Game},
    pilot::{Human, Skill},
};

const GAMES: [&str; 6] = [
    "mode: classic",
    "locks: on",
    "boxes: on",
    "arrows: on",
    "patrols: on",
    "locks: on\nboxes: on\narrows: on\npatrols: on",
];
const TEN_MINUTES: u64 = 600_000;

fn games(description: &str, skill: Skill, count: u64) -> Vec<Game> {
    let rules = description.parse().expect("the game is playable");
    (0..count).map(|seed| Human::new(skill, seed).play(Game::new(&rules, seed), TEN_MINUTES)).collect()
}

fn median(games: &[Game], measure: impl Fn(&Game) -> u32) -> u32 {
    percentile(games.iter().map(measure).collect(), 50)
}

fn score(game: &Game) -> u32 {
    game.snakes()[0].score()
}

#[test]
fn each_skill_outscores_the_one_below_and_all_are_mortal() {
    let games = Skill::ALL.map(|skill| games("board: 11x11", skill, 15));
    let scores = games.each_ref().map(|games| median(games, score));
    assert!(0 < scores[0] && scores[0] < scores[1] && scores[1] < scores[2], "{scores:?}");
    assert!(games.iter().flatten().all(|game| !game.snakes()[0].is_alive()));
}

#[test]
fn the_limited_bot_plays_the_same_for_a_seed_and_worse_in_haste() {
    let total = |description| games(description, Skill::Beginner, 10).iter().map(score).sum::<u32>();
    assert_eq!(total("tick: 200"), total("tick: 200"));
    assert!(total("tick: 200") > total("tick: 90"));
}

pub(crate) fn print_table() {
    println!("| Rules | Score | Seconds | Steps a food | Ended by a piece |");
    for description in GAMES {
        let games = &games(description, Skill::Regular, 25);
        let seconds = median(games, |game| (game.elapsed_ms() / 1000) as u32);
        let pace = games.iter().map(Game::steps).sum::<u32>() / games.iter().map(score).sum::<u32>();
        let is_piece = |cause| matches!(cause, Cause::Lock | Cause::Box | Cause::OneWay | Cause::Patrol);
        let ended = games.iter().filter(|game| game.snakes()[0].crash().is_some_and(is_piece)).count();
        println!("| {description:?} | {} | {seconds} | {pace} | {ended} |", median(games, score));
    }
}
