//! Searches for puzzles, deepens and trims them, and prints their measures. `docs/levels.md` has the commands.
//!
//! ```text
//! cargo run --profile solver --example maker -- measure my-level.txt
//! ```

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match snake::maker::run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
