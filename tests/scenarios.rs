//! Runs the text scenarios in `tests/scenarios/`. Each looks like this:
//!
//! ```text
//! == What it shows
//! a description, as in a level file; the seed is 1 unless it gives one
//! moves: R2 U / L3
//! the board afterwards, if it matters
//! score: 1 0
//! ```
//!
//! Moves are `U`, `R`, `D`, `L`, or `-` for no turn, each with an optional count; `/` comes before
//! the next snake's. A final `...` repeats them until the game ends. What can be expected is listed
//! in [`observe`]; `status` is `running` unless given.

use std::{fs, path::Path};

use snake::{Direction, Game, Outcome, Rules, Snake, step};

const MOST_REPEATED_STEPS: usize = 10_000;

#[test]
fn every_scenario_ends_as_written() {
    let mut failures = Vec::new();
    let mut played = 0;
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scenarios")).unwrap() {
        let path = file.unwrap().path();
        for scenario in format!("\n{}", fs::read_to_string(&path).unwrap()).split("\n== ").skip(1) {
            let (title, body) = scenario.split_once('\n').unwrap();
            played += 1;
            if let Err(why) = check(body) {
                failures.push(format!("{}: {title}\n{why}", path.display()));
            }
        }
    }
    assert!(played > 0);
    assert!(failures.is_empty(), "{} of {played} failed\n\n{}", failures.len(), failures.join("\n\n"));
}

fn check(scenario: &str) -> Result<(), String> {
    let (description, rest) = scenario.split_once("moves:").ok_or("no moves")?;
    let (moves, after) = rest.split_once('\n').ok_or("nothing expected")?;
    let rules: Rules = description.parse().map_err(|error| format!("{error}"))?;
    let game = play(&rules, moves.trim());

    let lines = || after.lines().map(str::trim).filter(|line| !line.is_empty());
    let board: Vec<&str> = lines().filter(|line| !line.contains(':')).collect();
    if !board.is_empty() && !game.to_string().lines().eq(board) {
        return Err(format!("the board is\n{game}"));
    }
    let implied = (!after.contains("status:")).then_some(("status", "running"));
    for (what, expected) in lines().filter_map(|line| line.split_once(':')).chain(implied) {
        let found = observe(&game, what);
        if found != expected.trim() {
            return Err(format!("{what} is {found}, not {expected}\n{game}"));
        }
    }
    Ok(())
}

fn play(rules: &Rules, moves: &str) -> Game {
    let once = moves.trim_end_matches("...");
    let turns: Vec<Vec<_>> = once.split('/').map(turns).collect();
    let round = turns.iter().map(Vec::len).max().unwrap_or(0);
    let mut game = Game::new(rules, rules.seed().unwrap_or(1));
    for n in 0..if once == moves { round } else { MOST_REPEATED_STEPS } {
        step(&mut game, std::array::from_fn(|snake| *turns.get(snake)?.get(n % round)?));
    }
    game
}

fn turns(moves: &str) -> Vec<Option<Direction>> {
    let repeated = |word: &str| {
        let (letter, count) = word.split_at(1);
        let turn = Direction::ALL.get("URDL-".find(letter).expect("a move")).copied();
        vec![turn; if count.is_empty() { 1 } else { count.parse().expect("a count") }]
    };
    moves.split_whitespace().flat_map(repeated).collect()
}

fn observe(game: &Game, what: &str) -> String {
    let list = |items: Vec<String>| if items.is_empty() { "none".into() } else { items.join(" ") };
    let each = |fact: fn(&Snake) -> String| list(game.snakes().iter().map(fact).collect());
    match what {
        "status" => match game.outcome() {
            None => "running".into(),
            Some(Outcome::Won) => "won".into(),
            Some(Outcome::Over) => "over".into(),
        },
        "winner" => list(game.winner().map(|index| "ABCD"[index..=index].into()).into_iter().collect()),
        "steps" => game.steps().to_string(),
        "tick" => game.tick_ms().to_string(),
        "time" => game.elapsed_ms().to_string(),
        "size" => game.board().size().to_string(),
        "foods" => list(game.foods().map(|cell| cell.to_string()).collect()),
        "bonus" => list(game.bonus().iter().map(|cell| cell.to_string()).collect()),
        "head" => each(|snake| snake.head().to_string()),
        "heading" => each(|snake| snake.heading().to_string()),
        "length" => each(|snake| snake.length().to_string()),
        "score" => each(|snake| snake.score().to_string()),
        "keys" => each(|snake| snake.keys().to_string()),
        "cause" => each(|snake| snake.crash().map_or("-".into(), |cause| format!("{cause:?}"))),
        _ => panic!("nothing is known as {what}"),
    }
}
