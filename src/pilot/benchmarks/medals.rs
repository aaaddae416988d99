//! Derives the daily's medals, and checks them on other days: `scripts/bench medals`.

use super::percentile;
use crate::{
    game::{Game, Snake, step},
    pilot::{Human, Skill},
    rules::{
        Rules,
        daily::{Day, Medal, Recipe},
    },
};

const TWO_YEARS: u32 = 730;
/// Each recipe is played on this many of its days by each skill, all after the two years that are checked.
const DAYS_SAMPLED: u32 = 30;
/// Gold is this many hundredths of what an expert scores when it lasts the whole game. The rest is room
/// for a day whose food lies worse than usual.
const GOLD_SHARE: u32 = 85;
/// Silver is a regular player's median, and bronze what a beginner gets in seven tries of ten. On a
/// gentle day they do nearly as well as an expert, so each is capped at so many hundredths of gold.
const SILVER_CAP: u32 = 70;
const BRONZE_CAP: u32 = 35;
/// No medal is for less than this, nor for less than this more than the one below.
const LEAST_GAP: u32 = 3;

/// A game without an end counts for this long, which is as much as a sitting.
const SITTING_MS: u64 = 180_000;
/// Bronze on a card is there to be won in the first ten minutes, so it is at most so many hundredths of gold.
const MOST_FOR_FIRST_MEDAL: u32 = 20;

/// The targets of a game that has no days of its own to be sampled on: a card, or a challenge of the rota.
pub(crate) fn derive_for(rules: &Rules) -> [u32; 3] {
    let scores = |skill| {
        let play = |seed| Human::new(skill, seed).play(Game::new(rules, seed), SITTING_MS);
        (0..DAYS_SAMPLED.into()).map(|seed| play(seed).snakes()[0].score()).collect()
    };
    let best = percentile(scores(Skill::Expert), 50);
    // A goal of so many foods leaves no room above it, so meeting it is gold.
    let gold = if rules.setup().goal.ranks_by_time() { best } else { best * GOLD_SHARE / 100 };
    let silver = percentile(scores(Skill::Regular), 50).min(gold * SILVER_CAP / 100);
    let bronze =
        percentile(scores(Skill::Beginner), 30).min(gold * MOST_FOR_FIRST_MEDAL / 100).max(LEAST_GAP);
    // Each medal is at most as many times the last as the next is of it, so silver is in sight from bronze.
    let silver = silver.min((bronze * gold).isqrt()).max(bronze + LEAST_GAP);
    [bronze, silver, gold.max(silver + LEAST_GAP)]
}

fn opening(nth_day: u32) -> Game {
    let rules = Day::FIRST_MADE.after(nth_day).rules();
    Game::new(&rules, rules.seed().expect("a day has a seed"))
}

fn player(nth_day: u32, skill: Skill, attempt: u32) -> Human {
    Human::new(skill, u64::from(nth_day) << 8 | u64::from(attempt))
}

fn play(nth_day: u32, skill: Skill, attempt: u32) -> Game {
    player(nth_day, skill, attempt).play(opening(nth_day), u64::MAX)
}

fn medal(nth_day: u32, game: &Game) -> Option<Medal> {
    Day::FIRST_MADE.after(nth_day).targets().medal(game.snakes()[0].score())
}

fn derive(recipe: u32) -> [u32; 3] {
    let days = || {
        (0..DAYS_SAMPLED).map(|round| recipe + Recipe::COUNT * (round + TWO_YEARS.div_ceil(Recipe::COUNT)))
    };
    let scores = |skill, counts: fn(&Snake) -> bool| {
        let snakes = days().map(|day| play(day, skill, 0).snakes()[0].clone());
        snakes.filter(counts).map(|snake| snake.score()).collect()
    };
    let gold = percentile(scores(Skill::Expert, Snake::is_alive), 50) * GOLD_SHARE / 100;
    let silver = percentile(scores(Skill::Regular, |_| true), 50).min(gold * SILVER_CAP / 100);
    let bronze =
        percentile(scores(Skill::Beginner, |_| true), 30).min(gold * BRONZE_CAP / 100).max(LEAST_GAP);
    [bronze, silver.max(bronze + LEAST_GAP), gold]
}

/// How many tries `skill` needs for `wanted`, if `most` are enough. A try stops as soon as it has won.
fn tries(nth_day: u32, skill: Skill, wanted: Medal, most: u32) -> Option<u32> {
    let day = Day::FIRST_MADE.after(nth_day);
    let (start, target) = (opening(nth_day), day.targets().score_for(wanted));
    (1..=most).find(|&attempt| {
        let (mut game, mut human) = (start.clone(), player(nth_day, skill, attempt));
        while game.outcome().is_none() && game.snakes()[0].score() < target {
            let turn = human.turn(&game);
            step(&mut game, [turn, None, None, None]);
        }
        game.snakes()[0].score() >= target
    })
}

#[test]
fn on_every_day_of_two_years_a_beginner_wins_bronze_and_mostly_in_a_few_tries() {
    let needed = |day| tries(day, Skill::Beginner, Medal::Bronze, 20).unwrap_or_else(|| panic!("day {day}"));
    let needed: Vec<u32> = (0..TWO_YEARS).map(needed).collect();
    assert!(percentile(needed.clone(), 90) <= 3 && percentile(needed, 98) <= 6);
}

#[test]
fn on_every_day_of_the_first_week_an_expert_wins_gold() {
    (0..7).for_each(|day| assert!(tries(day, Skill::Expert, Medal::Gold, 10).is_some(), "day {day}"));
}

pub(crate) fn print_table() {
    print_targets();
    print_weekdays();
    println!("The rota: {:?}", Vec::from_iter((0..13).map(|day| derive_for(&Day(day).rules()))));
}

/// What `rules/daily/targets.rs` would hold if it were made today.
fn print_targets() {
    let themes = Recipe::COUNT / 7;
    for theme in 0..themes {
        let recipe = |weekday| (theme..).step_by(themes as usize).find(|day| day % 7 == weekday).unwrap();
        println!("    {:?},", [0, 1, 2, 3, 4, 5, 6].map(|weekday| derive(recipe(weekday))));
    }
}

fn print_weekdays() {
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
    for (skill, wanted) in Skill::ALL.into_iter().zip(Medal::ALL) {
        let needed: Vec<_> = (0..TWO_YEARS).map(|day| tries(day, skill, wanted, 20)).collect();
        let within = |most| needed.iter().flatten().filter(|&&tries| tries <= most).count();
        println!("{skill:?}: days with {wanted:?} in 1, 3, 5 and 20 tries: {:?}", [1, 3, 5, 20].map(within));
    }
}
