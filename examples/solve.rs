//! Prints the fewest moves that win a level: `solved N MOVES`, `impossible` or `unknown`.
//!
//! ```text
//! cargo run --release --example solve -- my-level.txt
//! ```

use std::{env, error::Error, fs, process::ExitCode};

use snake::{Game, Rules, solve};

fn main() -> ExitCode {
    match read_level() {
        Ok(rules) => println!("{}", solve(&Game::new(&rules, rules.seed().unwrap_or_default()))),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn read_level() -> Result<Rules, Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("usage: solve FILE")?;
    Ok(Rules::from_bytes(&fs::read(path)?)?)
}
