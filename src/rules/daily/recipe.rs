//! A day's rules: a theme, made as hard as its day of the week.

use super::{
    Targets,
    scenery::{self, HEDGES, ONE_WAYS, PATROLS, PONDS, PORTALS, POSTS, Stamp, TOADSTOOLS},
    targets::TARGETS,
};

/// Each has its keys, one more for the end of the week, and the scenery that suits them. Their number
/// shares no factor with seven, so each comes on every day of the week in turn.
const THEMES: [(&str, &str, &[Stamp]); 16] = [
    ("foods: 2\nlocks: on", "patrols: on", HEDGES),
    ("foods: 3\nbonus: on", "grow: 2", PONDS),
    ("foods: 2\narrows: on", "bricks: on", PORTALS),
    ("foods: 3\nshy: on", "poison: on", POSTS),
    ("foods: 2\nedges: wrap", "arrows: on", ONE_WAYS),
    ("foods: 2\nboxes: on", "patrols: on", POSTS),
    ("foods: 5\nreach: on", "bricks: on", TOADSTOOLS),
    ("foods: 3\npatrols: on", "poison: on", HEDGES),
    ("foods: 2\nflip: on", "grow: 2", PORTALS),
    ("foods: 2\nbricks: on\nbonus: on", "poison: on", POSTS),
    ("foods: 4\nflee: on", "patrols: on", ONE_WAYS),
    ("foods: 2\nlocks: on\nedges: wrap", "arrows: on", PORTALS),
    ("foods: 3\nbonus: on", "locks: on", PATROLS),
    ("foods: 2\ngrow: 3\nedges: wrap", "bricks: on", HEDGES),
    ("foods: 2\nboxes: on\nedges: wrap", "grow: 2", PONDS),
    ("foods: 4\nshy: on\nedges: wrap", "patrols: on", TOADSTOOLS),
];

/// From Monday: the tick, the seconds, and how many pairs of stamps the map has.
const WEEK: [(u16, u16, usize); 7] =
    [(175, 60, 1), (165, 60, 1), (155, 60, 2), (145, 75, 2), (140, 75, 2), (130, 90, 3), (120, 90, 3)];
/// Until this day of the week, food keeps off the edge.
const WEDNESDAY: usize = 2;
/// From this one, a theme has its extra key.
const FRIDAY: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(super) theme: usize,
    weekday: usize,
}

impl Recipe {
    /// After this many days a recipe comes again, with another map and another seed.
    #[cfg(not(target_arch = "wasm32"))]
    pub const COUNT: u32 = (THEMES.len() * WEEK.len()) as u32;

    /// The series starts on a Monday.
    pub fn nth(day: u32) -> Self {
        Self { theme: day as usize % THEMES.len(), weekday: day as usize % WEEK.len() }
    }

    pub fn description(self, seed: u64) -> String {
        let ((keys, _, stamps), (tick, seconds, pairs)) = (THEMES[self.theme], WEEK[self.weekday]);
        let extra = if self.weekday < WEDNESDAY { "margin: on" } else { self.extra_key().unwrap_or("") };
        format!("tick: {tick}\ngoal: {seconds}s\n{keys}\n{extra}\n{}", scenery::map(stamps, pairs, seed))
    }

    pub fn extra_key(self) -> Option<&'static str> {
        (self.weekday >= FRIDAY).then_some(THEMES[self.theme].1)
    }

    pub fn targets(self) -> Targets {
        Targets(TARGETS[self.theme][self.weekday])
    }
}
