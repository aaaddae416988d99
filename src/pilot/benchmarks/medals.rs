//! Derives the daily's medals, and checks them on other days: `scripts/bench medals`.

use super::percentile;
use crate::{
    game::Game,
    pilot::{Human, Skill},
    rules::daily::{Day, Medal, Recipe},
};

const TWO_YEARS: u32 = 730;
/// Each recipe is played on this many of its days by each skill, all after the two years that are checked.
const DAYS_SAMPLED: u32 = 40;
/// A medal is the score that its skill falls short of in this many tries of a hundred.
const MISSES: [usize; 3] = [30, 55, 65];
/// No medal is for less than this, nor for less than this more than the one below.
const LEAST_GAP: u32 = 2;

fn play(nth_day: u32, skill: Skill, attempt: u32) -> Game {
    let rules = Day::FIRST_WITH_MEDALS.after(nth_day).rules();
    let game = Game::new(&rules, rules.seed().expect("a day has a seed"));
    Human::new(skill, u64::from(nth_day) << 8 | u64::from(attempt)).play(game, u64::MAX)
}

fn medal(nth_day: u32, game: &Game) -> Option<Medal> {
    Day::FIRST_WITH_MEDALS.after(nth_day).targets()?.medal(game.snakes()[0].score())
}

fn derive(recipe: u32) -> [u32; 3] {
    let days = || {
        (0..DAYS_SAMPLED).map(|round| recipe + Recipe::COUNT * (round + TWO_YEARS.div_ceil(Recipe::COUNT)))
    };
    let mut target = 0;
    Skill::ALL.map(|skill| {
        let scores = days().map(|day| play(day, skill, 0).snakes()[0].score()).collect();
        target = percentile(scores, MISSES[skill as usize]).max(target + LEAST_GAP);
        target
    })
}

/// How many tries a beginner needs for bronze, if `most` are enough.
fn tries_for_bronze(day: u32, most: u32) -> Option<u32> {
    (1..=most).find(|&attempt| medal(day, &play(day, Skill::Beginner, attempt)).is_some())
}

#[test]
fn a_beginner_wins_bronze_in_a_few_tries() {
    let tries: Vec<u32> = (0..21).map(|day| tries_for_bronze(day, 10).expect("bronze")).collect();
    assert!(tries.iter().sum::<u32>() <= 2 * 21, "{tries:?}");
}

#[test]
#[ignore = "slow; prints what rules/daily/targets.rs would hold if it were made today"]
fn derived_targets() {
    let themes = Recipe::COUNT / 7;
    for theme in 0..themes {
        let recipe = |weekday| (theme..).step_by(themes as usize).find(|day| day % 7 == weekday).unwrap();
        println!("    {:?},", [0, 1, 2, 3, 4, 5, 6].map(|weekday| derive(recipe(weekday))));
    }
}

#[test]
#[ignore = "slow; prints the table in docs/autopilot.md"]
fn two_years_by_weekday() {
    println!(
        "| Day | Regular crashes | Beginner: bronze | Regular: silver | Expert: gold | Beginner: gold |"
    );
    for (weekday, name) in (0..).zip(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]) {
        let days = || (weekday..TWO_YEARS).step_by(7);
        let games = Skill::ALL.map(|skill| days().map(|day| play(day, skill, 0)).collect::<Vec<_>>());
        let share = |skill: Skill, counts: &dyn Fn(u32, &Game) -> bool| {
            100 * days().zip(&games[skill as usize]).filter(|(day, game)| counts(*day, game)).count()
                / days().count()
        };
        let wins = |skill, wanted| share(skill, &|day, game| medal(day, game) >= Some(wanted));
        println!(
            "| {name} | {}% | {}% | {}% | {}% | {}% |",
            share(Skill::Regular, &|_, game| !game.snakes()[0].is_alive()),
            wins(Skill::Beginner, Medal::Bronze),
            wins(Skill::Regular, Medal::Silver),
            wins(Skill::Expert, Medal::Gold),
            wins(Skill::Beginner, Medal::Gold),
        );
    }
    let tries: Vec<u32> = (0..TWO_YEARS).map(|day| tries_for_bronze(day, 30).expect("bronze")).collect();
    let within = |most| tries.iter().filter(|&&tries| tries <= most).count();
    println!(
        "Days with bronze in 1, 3 and 5 tries: {:?}; most tries {:?}",
        [1, 3, 5].map(within),
        tries.iter().max()
    );
}
