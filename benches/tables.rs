//! Prints the tables of the docs that are named: `cargo bench --bench tables -- brawls twists`.

use snake::tables::TABLES;
use std::process::ExitCode;

fn main() -> ExitCode {
    // Cargo adds `--bench` to the arguments.
    let names: Vec<String> = std::env::args().skip(1).filter(|name| name != "--bench").collect();
    let find = |name: &String| TABLES.iter().find(|(known, _)| known == name);
    let Some(tables) = names.iter().map(find).collect::<Option<Vec<_>>>() else {
        let known: Vec<&str> = TABLES.iter().map(|&(name, _)| name).collect();
        eprintln!("The tables are: {}", known.join(", "));
        return ExitCode::FAILURE;
    };
    tables.into_iter().for_each(|(_, print)| print());
    ExitCode::SUCCESS
}
