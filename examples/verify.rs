//! Replays a `#watch` or `#race` link, or a run file, and prints its rules and score.
//!
//! ```text
//! cargo run --example verify -- 'https://example.org/snake/#watch?run=…'
//! cargo run --example verify -- my-run.txt
//! ```

use std::{env, error::Error, fs, path::Path, process::ExitCode};

use snake::{Outcome, Run};

fn main() -> ExitCode {
    match read_run() {
        Ok(run) => report(&run),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn read_run() -> Result<Run, Box<dyn Error>> {
    let argument = env::args().nth(1).ok_or("usage: verify LINK_OR_FILE")?;
    let is_link = argument.contains('#') && !Path::new(&argument).is_file();
    let link = if is_link { argument } else { fs::read_to_string(argument)? };
    Ok(Run::verify(&link)?)
}

fn report(run: &Run) {
    let game = run.game();
    let status = match game.outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Over) => "over",
        None => "unfinished",
    };
    println!("{}", game.rules());
    println!("status: {status}");
    println!("steps: {}", game.steps());
    println!("score: {}", game.snakes()[0].score());
}
