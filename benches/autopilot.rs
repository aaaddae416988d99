//! How many steps the autopilot takes to fill a board, with `tail: solid` and `length: 2`.
//!
//! `cargo bench --bench autopilot -- --board 30x30 --games 200 --seed 1`

use std::{
    process::ExitCode,
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::{Duration, Instant},
};

use snake::{Game, Outcome, Pilot, Rules, step};

const USAGE: &str = "options: --board WxH, --games N, --seed FIRST, --tail solid|free, --threads N";

struct Options {
    rules: Rules,
    games: u64,
    /// The games have this seed and those after it.
    seed: u64,
    threads: u64,
}

struct Played {
    is_won: bool,
    steps: u32,
    thinking: Duration,
    slowest_turn: Duration,
}

fn main() -> ExitCode {
    match read_options() {
        Ok(options) => {
            report(&play_all(&options));
            ExitCode::SUCCESS
        }
        Err(message) => {
            eprintln!("{message}\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

fn read_options() -> Result<Options, String> {
    let (mut board, mut tail) = ("30x30".to_owned(), "solid".to_owned());
    let (mut games, mut seed) = (200, 1);
    let mut threads = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    // Cargo adds `--bench`.
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(name) = arguments.next() {
        let value = arguments.next().ok_or(format!("{name} needs a value"))?;
        let number = || value.parse().map_err(|_| format!("{name} needs a whole number, not {value}"));
        match name.as_str() {
            "--board" => board = value,
            "--tail" => tail = value,
            "--games" => games = number()?,
            "--seed" => seed = number()?,
            "--threads" => threads = number()?,
            _ => return Err(format!("unknown option {name}")),
        }
    }
    if games == 0 || threads == 0 {
        return Err("--games and --threads must be at least 1".to_owned());
    }
    let rules = format!("board: {board}\ntail: {tail}\nlength: 2").parse::<Rules>();
    Ok(Options { rules: rules.map_err(|error| error.to_string())?, games, seed, threads })
}

fn play_all(options: &Options) -> Vec<Played> {
    let (started, finished) = (AtomicU64::new(0), AtomicU64::new(0));
    let work = || {
        let indices = std::iter::repeat_with(|| started.fetch_add(1, Ordering::Relaxed));
        let games = indices.take_while(|&index| index < options.games).map(|index| {
            let played = play(&options.rules, options.seed.wrapping_add(index));
            eprint!("\rplayed {} of {}", finished.fetch_add(1, Ordering::Relaxed) + 1, options.games);
            played
        });
        games.collect::<Vec<_>>()
    };
    let games = thread::scope(|scope| {
        let workers: Vec<_> = (0..options.threads.min(options.games)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a game panicked")).collect()
    });
    eprintln!();
    games
}

fn play(rules: &Rules, seed: u64) -> Played {
    let (mut game, mut pilot) = (Game::new(rules, seed), Pilot::new());
    let (mut thinking, mut slowest_turn) = (Duration::ZERO, Duration::ZERO);
    while game.outcome().is_none() {
        let start = Instant::now();
        let turn = pilot.turn(&game);
        let took = start.elapsed();
        thinking += took;
        slowest_turn = slowest_turn.max(took);
        step(&mut game, [turn, None, None, None]);
    }
    Played { is_won: game.outcome() == Some(Outcome::Won), steps: game.steps(), thinking, slowest_turn }
}

/// The mean is over the games that were won, so that an early loss can't improve it.
fn report(games: &[Played]) {
    let won: Vec<f64> = games.iter().filter(|game| game.is_won).map(|game| game.steps.into()).collect();
    let count = won.len() as f64;
    let mean = if won.is_empty() { 0.0 } else { won.iter().sum::<f64>() / count };
    if won.len() > 1 {
        let variance = won.iter().map(|steps| (steps - mean).powi(2)).sum::<f64>() / (count - 1.0);
        println!(
            "standard deviation {:.0}, standard error {:.0}",
            variance.sqrt(),
            (variance / count).sqrt()
        );
    }
    // The median over the games leaves out turns that the operating system interrupted.
    let mut slowest: Vec<Duration> = games.iter().map(|game| game.slowest_turn).collect();
    slowest.sort();
    let thinking = games.iter().map(|game| game.thinking).sum::<Duration>().div_f64(games.len() as f64);
    println!(
        "thinking {thinking:.2?} a game, slowest turn of the median game {:.2?}",
        slowest[games.len() / 2]
    );
    println!("games {} lost {} mean {mean:.0}", games.len(), games.len() - won.len());
}
