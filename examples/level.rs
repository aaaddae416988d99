//! Prints a level file in its clean form, or what is wrong with it.
//!
//! ```text
//! cargo run --example level -- my-level.txt
//! ```

use std::{env, error::Error, fs, process::ExitCode};

use snake::Rules;

fn main() -> ExitCode {
    match read_level() {
        Ok(rules) => print!("{rules}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn read_level() -> Result<Rules, Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("usage: level FILE")?;
    Ok(Rules::from_bytes(&fs::read(path)?)?)
}
