//! The daily puzzle: what it is called, how it looks, and what a win leaves behind.

use crate::{
    app::{journey::World, page::Page},
    grid::Direction,
    rules::{Setup, daily::DailyPuzzle},
    solver::Solution,
    store::{FirstWin, Solved},
    words::{self as w, Phrase},
};

/// A puzzle wears the look of a world that has its kind of view.
const FROM_ABOVE: [World; 5] = [World::Meadow, World::Castle, World::Harbour, World::Forest, World::Cosmos];
const FROM_THE_SIDE: [World; 3] = [World::Canyon, World::Mine, World::Volcano];

impl DailyPuzzle {
    pub fn title(self) -> Phrase {
        w::PUZZLE_NUMBER.fill(&[&self.number()])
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
    let stars = "⭐".repeat(stars(setup, first.moves()).into());
    let (moves, par) = (w::moves(first.moves()), setup.par.unwrap_or_default());
    w::PUZZLE_MESSAGE.fill(&[&puzzle.number(), &stars, &moves, &par, &w::hints(first.hints), &streak])
}

impl Page {
    /// Keeps the win that is on the page, if it is one of a daily puzzle.
    pub(crate) fn note_puzzle_solved(&mut self) {
        let (Some(puzzle), Some(_)) = (self.daily_puzzle, self.session.earned_stars()) else { return };
        let (session, now) = (&self.session, self.browser.now());
        let (mut game, mut ways) = (session.run.game_at(0), Vec::<Direction>::new());
        while session.run.replay_step(&mut game).is_some() {
            ways.push(game.snakes()[session.seat].heading());
        }
        let solved = Solved {
            day: puzzle.day(),
            first: FirstWin { date: now.unix_ms, hints: session.identity.hints, way: Solution::letters(&ways) },
            best: game.steps(),
            on_the_day: session.recorder.began_on().unwrap_or(now.today) <= puzzle.day(),
        };
        self.records = self.store.add_solved(solved, now);
    }

    pub fn solved(&self, puzzle: DailyPuzzle) -> Option<&Solved> {
        self.records.solved(puzzle.day())
    }
}

/// How hard a puzzle is, or else how it went.
pub(crate) fn state(puzzle: DailyPuzzle, setup: &Setup, solved: Option<&Solved>) -> Phrase {
    let par = setup.par.unwrap_or_default();
    match solved {
        Some(Solved { first, .. }) => w::SOLVED_IN.fill(&[&w::moves(first.moves()), &par, &w::hints(first.hints)]),
        None => w::WAITING_PUZZLE.fill(&[&w::WEEK_OF_PUZZLES[puzzle.weekday()], &par]),
    }
}
