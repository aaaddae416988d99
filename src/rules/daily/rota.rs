//! The challenges before 2027-02-01, which came round in turn.

/// Frozen, like the way a date picks from it: a past day's challenge never changes.
const CHALLENGES: [&str; 13] = [
    "goal: 60s\nfoods: 3\nbonus: on",
    "goal: 25\nmaze: courtyard",
    "portals: 2\nbricks: on",
    "goal: 90s\nflip: on\nfoods: 2",
    "goal: 30\nedges: wrap\nmaze: pinwheel\ntick: 115",
    "goal: 60s\nflee: on\nfoods: 5",
    "board: 12x12\npoison: on\nbonus: on\ngrow: 2",
    "goal: 20\ndark: on\nmaze: orchard",
    "goal: 90s\nmaze: random\nportals: 1\nfoods: 2",
    "tick: 160\nspeedup: 3\nedges: wrap\nbricks: on",
    "goal: 20\nmaze: rooms\nedges: wrap\nfoods: 2",
    "goal: 60s\nboard: 21x19\nreach: on\nfoods: 6\npoison: on\ntick: 100",
    "goal: 25\nmaze: slalom\nportals: 2",
];

pub const COUNT: usize = CHALLENGES.len();

pub fn place(day: u32) -> usize {
    day as usize % COUNT
}

pub fn description(day: u32) -> &'static str {
    CHALLENGES[place(day)]
}
