//! Which table of the records a game belongs in.

use crate::rules::{Rules, Setup, daily::Day, description};

/// Roam's one table. Its board follows the window, and a best should outlast a resize.
pub(super) const ROAM: &str =
    "board: fit\ntick: 100\nlength: 2\nstart: 1,0\nreach: on\nedges: wrap\nbody: pass\ngrace: off\n";

/// The kind of the table for these rules, played as the challenge of `day` if there is one.
pub(crate) fn record_kind(rules: &Rules, day: Option<Day>) -> String {
    if let Some(day) = day {
        let seed = day.rules().seed();
        return description::print_resolved(&Setup { name: String::new(), seed, ..rules.setup().clone() });
    }
    let kind = rules.kind();
    if is_roam(&kind) { ROAM.into() } else { kind }
}

/// Whether a kind is Roam's but for its board and its start. A map makes lines of its own.
pub(super) fn is_roam(kind: &str) -> bool {
    let matters = |line: &&str| !line.starts_with("board: ") && !line.starts_with("start: ");
    kind.lines().filter(matters).eq(ROAM.lines().filter(matters))
}

/// Only the kind of a day's challenge has a seed.
pub(super) fn seed_in(kind: &str) -> Option<&str> {
    kind.lines().find_map(|line| line.strip_prefix("seed: "))
}
