//! Prints how levels measure up to the rules of `docs/levels.md`: `scripts/bench journey`.

use super::appraisal::{
    bots_stars, difficulty, opening, reachable_positions, searched, without_each_kind, yields_to_circling,
    yields_to_greed,
};
use super::{Depth, Graph};
use crate::rules::{Goal, Rules};
use std::time::Instant;

/// Each level comes with its id.
pub(crate) fn print_table(levels: &[(&str, &Rules)]) {
    let (puzzles, runs): (Vec<_>, Vec<_>) = levels.iter().copied().partition(|(_, rules)| rules.setup().bump);
    let start = Instant::now();
    let searches: Vec<_> = puzzles.iter().map(|(_, rules)| searched(rules).1).collect();
    println!("All pars proved in {:.2?}\n", start.elapsed());

    println!(
        "| Puzzle | Par | Positions searched | Positions in all | Traps | Wanderer | Greed wins | Par without |"
    );
    for ((id, rules), searched) in puzzles.into_iter().zip(searches) {
        let (par, all) = (rules.setup().par.unwrap_or(0), reachable_positions(rules, usize::MAX));
        let depth = Graph::of(&opening(rules), all).and_then(|graph| Depth::of(&graph)).expect(id);
        println!(
            "| {id} | {par} | {searched} | {all} | {} | {:.3}% | {} | {} |",
            depth.traps,
            100.0 * depth.wanderer,
            yields_to_greed(rules),
            without_pieces(rules)
        );
    }
    println!("\n| Run | Bot: one star | Bot: three | Circling wins | Without |");
    for (id, rules) in runs {
        let [one, three] = bots_stars(rules);
        println!("| {id} | {one}% | {three}% | {} | {} |", yields_to_circling(rules), without_pieces(rules));
    }
}

/// How hard the level is without each of its kinds of piece.
fn without_pieces(rules: &Rules) -> String {
    let told = |(kind, rules): (&str, Rules)| match (difficulty(&rules), rules.setup().goal) {
        ((Some(moves), _), Goal::Exit) => format!("{kind} {moves}"),
        ((Some(wins), steps), _) => format!("{kind} {wins} wins of 20 in {steps} steps"),
        ((None, _), _) => format!("{kind} impossible"),
    };
    without_each_kind(rules).into_iter().map(told).collect::<Vec<_>>().join(", ")
}
