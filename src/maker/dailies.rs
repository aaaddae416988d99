//! Makes the daily puzzles, each from its number.

use super::{bar::Bar, climb::search};
use crate::{
    game::{Chance, Stream},
    grid::Size,
    rules::{Map, Mark, Setup, daily::DailyPuzzle},
};

/// The snake, then the pieces, and the `grow` of the puzzle.
type Kit = (&'static str, u16);

/// Of each pair, the first is for Monday and Tuesday. Seen from above, food alone has one idea: to turn while short.
const FALLING: [&[Kit]; 2] = [
    &[(">A*@", 1), (">A**@", 1), (">>A*@", 1), (">>A$@", 1), (">A*$@", 1)],
    &[
        (">>A**@", 1),
        (">A***@", 1),
        (">A*$@", 1),
        (">>A$$@", 1),
        (">>A*KL@", 1),
        (">>A*$@", 1),
        (">>A*OG@", 1),
        (">>A*$OG@", 1),
    ],
];
const FLAT: [&[Kit]; 2] = [
    &[(">A**@", 2), (">A**!@", 3), (">A*KL@", 2), (">A**%%@", 1), (">>A*OG@", 1)],
    &[
        (">A**OG@", 2),
        (">>A*OG@", 1),
        (">A*$OG@", 1),
        (">A$OG@", 1),
        (">A*$%%@", 1),
        (">A**%%%@", 1),
        (">>A**11@", 1),
    ],
];

/// Another `take` gives another puzzle for the same day.
pub(super) fn make(puzzle: DailyPuzzle, take: u32) -> Setup {
    let (weekday, has_gravity) = (puzzle.weekday(), puzzle.has_gravity());
    let (bar, kits) = (&Bar::of(puzzle), if has_gravity { FALLING } else { FLAT }[usize::from(weekday > 1)]);
    let mut chance = Chance::new(puzzle.number().into(), Stream::Maze, take.into());
    loop {
        let (glyphs, grow) = kits[chance.below(kits.len())];
        let is_long = *bar.par.start() > 18;
        let (width, height) =
            if has_gravity { (7 + u8::from(is_long), 7) } else { (7, 6 + u8::from(is_long)) };
        let mut map = Map::new(Size { width, height });
        for (cell, mark) in map.size().cells().zip(glyphs.chars().filter_map(Mark::from_symbol)) {
            map.set(cell, mark);
        }
        let sketch = Setup { gravity: has_gravity, grow, ..Setup::puzzle(map) };
        // A kit has two tries, so that those that are hard to deepen have their share of the days.
        if let Some(level) = (0..2).find_map(|_| search(&sketch, bar, chance.below(1 << 30) as u64)) {
            return level;
        }
    }
}
