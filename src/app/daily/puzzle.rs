//! The daily puzzle: what it is called, how it looks, and how its result is told.

use crate::{
    rules::World,
    rules::{Setup, daily::DailyPuzzle},
    store::{FirstWin, Solved},
    words::{self as w, Phrase, Text, ToPhrase},
};

/// A puzzle wears the look of a world that has its kind of view.
const FROM_ABOVE: [World; 5] = [World::Meadow, World::Castle, World::Harbour, World::Forest, World::Cosmos];
const FROM_THE_SIDE: [World; 3] = [World::Canyon, World::Mine, World::Volcano];

impl DailyPuzzle {
    pub fn title(self) -> Phrase {
        w::PUZZLE_NUMBER.fill(&[&self.number()])
    }

    pub fn difficulty(self) -> Text {
        [w::GENTLE, w::GENTLE, w::MIDDLING, w::TOUGH, w::TOUGH, w::TOUGHEST, w::MIDDLING][self.weekday()]
    }

    pub fn world(self) -> World {
        let worlds = if self.has_gravity() { &FROM_THE_SIDE[..] } else { &FROM_ABOVE };
        worlds[self.number() as usize / 2 % worlds.len()]
    }
}

/// The stars of a win in so many moves.
pub(crate) fn stars(setup: &Setup, moves: u32) -> u8 {
    setup.star_targets().map_or(1, |targets| targets.stars(moves, 0, 0))
}

/// Three lines that give nothing away.
pub(crate) fn message(puzzle: DailyPuzzle, setup: &Setup, first: &FirstWin, streak: u32) -> Phrase {
    let stars = "⭐".repeat(stars(setup, first.moves).into());
    let (moves, par) = (w::moves(first.moves), setup.par.unwrap_or_default());
    let streak = (streak > 0).then(|| Phrase::sentences(["🔥".phrase(), w::DAYS_IN_A_ROW.fill(&[&streak])]));
    let help = Phrase::joined([w::hints(first.hints)].into_iter().chain(streak), " · ");
    w::PUZZLE_MESSAGE.fill(&[&puzzle.number(), &puzzle.difficulty(), &stars, &moves, &par, &help])
}

/// How hard a puzzle is, or else how it went.
pub(crate) fn state(puzzle: DailyPuzzle, setup: &Setup, solved: Option<&Solved>) -> Phrase {
    let par = setup.par.unwrap_or_default();
    match solved {
        Some(Solved { first, .. }) => {
            w::SOLVED_IN.fill(&[&w::moves(first.moves), &par, &w::hints(first.hints)])
        }
        None => w::WAITING_PUZZLE.fill(&[&puzzle.difficulty(), &par]),
    }
}
