//! The benchmarks that need the crate's private parts. `benches/tables.rs` runs them by name.

use crate::{
    app::{games::catalogue::Card, journey},
    pilot::benchmarks::{brawls, ideas, medals, tournament, twists},
    room, solver, sound, store,
};

/// Each name that `scripts/bench` takes, and the function that prints its table.
pub const TABLES: &[(&str, fn())] = &[
    ("brawls", brawls::print_table),
    ("ideas", ideas::print_table),
    ("journey", print_journey),
    ("medals", print_medals),
    ("records", store::benchmark::print_table),
    ("rooms", room::benchmark::print_table),
    ("sounds", sound::benchmark::print_table),
    ("tournament", tournament::print_table),
    ("twists", twists::print_table),
];

fn print_journey() {
    let levels: Vec<_> = journey::levels().iter().map(|level| (level.id, &level.rules)).collect();
    solver::benchmark::print_table(&levels);
}

fn print_medals() {
    medals::print_table();
    Card::offered()
        .for_each(|card| println!("{}: {:?}", card.title.english(), medals::derive_for(&card.rules())));
}
