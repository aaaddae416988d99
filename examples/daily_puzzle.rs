//! Prints a date's puzzle as a level file, with its par.
//!
//! ```text
//! cargo run --release --example daily_puzzle -- 2027-01-31
//! ```

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    match env::args().nth(1).as_deref().and_then(snake::daily_puzzle) {
        Some(rules) => print!("{rules}"),
        None => {
            eprintln!(
                "usage: daily_puzzle DATE, such as 2027-01-31. The first puzzle is that of 2026-12-01."
            );
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
