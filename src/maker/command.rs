//! The tool's command line.

use super::{
    bar::{Bar, WEEK},
    climb, dailies,
    finish::finished,
    measures::{Measures, idle_pieces},
};
use crate::{
    rules::{Rules, Setup, daily, description},
    solver::appraisal::searched,
};
use std::{error::Error, fs, ops::RangeInclusive};

const MOST_POSITIONS: usize = 200_000;
const USAGE: &str = "The commands are:
measure FILE...            par, traps and the wanderer's rate
search FILE BAR SEEDS      new levels with the keys, size and pieces of FILE
deepen FILE BAR SEEDS      FILE, changed a cell at a time until it meets the bar
trim FILE BAR              the same puzzle on a tidier map
dailies NUMBERS [TAKE]     lines for assets/puzzles.txt
SEEDS and NUMBERS are such as 7 or 1-20. BAR is a day, such as monday, or par, traps and the wanderer's
percentage, such as 20-30,3,0.5";

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Carries out a command line, and prints what it finds as it goes.
pub fn run(arguments: &[&str]) -> Outcome<()> {
    match *arguments {
        ["measure", ref files @ ..] if !files.is_empty() => {
            for file in files {
                println!("{file}: {}", report(&read(file)?));
            }
        }
        [verb @ ("search" | "deepen"), file, bar_name, seeds] => {
            let (level, bar) = (read(file)?, bar(bar_name)?);
            let make = if verb == "search" { climb::search } else { climb::deepen };
            for seed in range(seeds)? {
                match make(&level, &bar, seed.into()) {
                    Some(found) => {
                        println!("// Seed {seed}: {}\n{}", report(&found), description::print(&found))
                    }
                    None => eprintln!("Seed {seed} found nothing that meets the bar."),
                }
            }
        }
        ["trim", file, bar_name] => {
            let trimmed = finished(&read(file)?, &bar(bar_name)?);
            print!("// {}\n{}", report(&trimmed), description::print(&trimmed));
        }
        ["dailies", numbers, ref take @ ..] if take.len() < 2 => {
            let take = take.first().map_or(Ok(0), |take| take.parse())?;
            for puzzle in range(numbers)?.filter_map(daily::DailyPuzzle::numbered) {
                println!("{}", daily::puzzle_line(&dailies::make(puzzle, take)));
            }
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn report(level: &Setup) -> String {
    let Ok(rules) = Rules::new(level.clone()) else { return "it can't be played".into() };
    let solution = searched(&rules).0;
    let Some(measures) = Measures::of(level, MOST_POSITIONS) else {
        return format!("{solution}; not measured");
    };
    let idle =
        idle_pieces(level, measures.depth.par, MOST_POSITIONS).map(|cell| format!("; idle piece at {cell}"));
    format!("{measures}; {solution}{}", idle.collect::<String>())
}

fn read(file: &str) -> Outcome<Setup> {
    let bytes = fs::read(file).map_err(|error| format!("{file}: {error}"))?;
    Ok(Rules::from_bytes(&bytes).map_err(|error| format!("{file}: {error}"))?.setup().clone())
}

fn bar(text: &str) -> Outcome<Bar> {
    if let [par, traps, percent] = text.split(',').collect::<Vec<_>>()[..] {
        return Ok(Bar {
            par: range(par)?,
            traps: traps.parse()?,
            wanderer: percent.parse::<f64>()? / 100.0,
        });
    }
    let day = WEEK.into_iter().find(|(name, _)| *name == text);
    Ok(day.ok_or(format!("{text:?} is no bar. {USAGE}"))?.1)
}

fn range(text: &str) -> Outcome<RangeInclusive<u32>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Ok(first.parse()?..=last.parse()?)
}
