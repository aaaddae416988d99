//! The editor's Check: what the solver says of a level, and what its maker can do with that.

use crate::{
    app::{journey::stars::StarTarget, page::Page, puzzle::search::Search},
    formats::{Advice, Odds},
    game::{Game, Run},
    rules::{Merit, Rules, Setup},
    solver::{Solution, turns_with},
    words as w,
    words::{Phrase, Text, ToPhrase},
};

/// With a clock, two and three stars allow this many hundredths of the time of the fewest moves.
const TIME_ALLOWED: [u64; 2] = [170, 120];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CheckModel {
    pub verdict: Phrase,
    /// How deep a level that can be solved is.
    pub depth: Phrase,
    pub is_thinking: bool,
    pub is_solved: bool,
    /// The level as it would be with the stars that follow from its solution.
    pub with_stars: Option<Setup>,
    pub as_puzzle: Option<Setup>,
}

impl CheckModel {
    pub fn of(page: &Page) -> Self {
        let (setup, solution) = (page.draft.editor.setup(), page.solution());
        let (problem, search) =
            (Rules::new(setup.clone()).err(), page.search.as_ref().unwrap_or(&Search::Thinking));
        Self {
            is_thinking: problem.is_none() && *search == Search::Thinking,
            verdict: problem.map_or_else(|| verdict(search), |problem| problem.phrase()),
            depth: solution
                .iter()
                .filter(|run| Odds::apply_to(run.game()))
                .map(|_| depth(search))
                .next()
                .unwrap_or_default(),
            is_solved: solution.is_some(),
            with_stars: solution.as_ref().and_then(|solution| with_stars(&setup, solution)),
            as_puzzle: solution.as_ref().and_then(|solution| as_puzzle(&setup, solution)),
        }
    }
}

pub(crate) fn stars_label(setup: &Setup) -> Text {
    if setup.merit() == Merit::Moves { w::SET_STARS } else { w::SET_STAR_TIMES }
}

/// A level's run before its first step. One without a seed is checked on seed 0.
pub(crate) fn start(rules: &Rules) -> Run {
    Run::new(&rules.for_racing(), rules.seed().unwrap_or_default())
}

/// The run that the solver has found.
pub(crate) fn solution(rules: &Rules, search: &Search) -> Option<Run> {
    let Search::Answered(advice) = search else { return None };
    let Solution::Solved(moves) = &advice.solution else { return None };
    let mut run = start(rules);
    moves.iter().for_each(|&way| _ = run.step(turns_with(run.game(), way)));
    Some(run)
}

pub(crate) fn verdict(search: &Search) -> Phrase {
    match search {
        Search::Thinking => w::THINKING.phrase(),
        Search::Nudge(_) => Phrase::default(),
        Search::Failed => w::SOLVER_NOT_LOADED.phrase(),
        Search::Answered(advice) => match &advice.solution {
            Solution::Solved(moves) => w::CAN_BE_SOLVED.fill(&[&w::moves(moves.len() as u32)]),
            Solution::Impossible => w::CANNOT_BE_SOLVED.phrase(),
            Solution::Unknown => Phrase::sentences([w::TOO_MANY_WAYS.phrase(), w::EASIER_TO_CHECK.phrase()]),
        },
    }
}

fn depth(search: &Search) -> Phrase {
    let Search::Answered(Advice { depth: Some(Odds { traps, wins }), .. }) = *search else {
        return w::TOO_OPEN_TO_MEASURE.phrase();
    };
    // These are the bars of the journey's last three worlds.
    let grade = match (traps, wins) {
        (5.., ..1_000) => w::IS_FIENDISH,
        (3.., ..10_000) => w::IS_DEEP,
        (1.., ..100_000) | (_, ..10_000) => w::IS_TRICKY,
        _ => w::IS_SHALLOW,
    };
    let wanderer = match wins {
        ..10 => w::WANDERER_NEVER_WINS.phrase(),
        500_001.. => w::WANDERER_MOSTLY_WINS.phrase(),
        _ => w::WANDERER_WINS.fill(&[&roughly(1_000_000 / wins)]),
    };
    let traps = if traps == 0 { w::NO_TRAPS.phrase() } else { w::SO_MANY_TRAPS.fill(&[&traps]) };
    Phrase::sentences([grade.phrase(), wanderer, traps])
}

/// To two figures.
fn roughly(number: u32) -> u32 {
    let unit = 10_u32.pow(number.ilog10().saturating_sub(1));
    number / unit * unit
}

/// The level with the par or the star targets that follow from its `solution`, and the seed that they hold for.
pub(crate) fn with_stars(setup: &Setup, solution: &Run) -> Option<Setup> {
    let game = solution.game();
    let (par, stars) = match setup.merit() {
        Merit::Moves => (Some(game.steps().try_into().ok()?), None),
        Merit::Seconds => {
            (None, Some(TIME_ALLOWED.map(|share| (game.elapsed_ms() * share).div_ceil(100_000) as u32)))
        }
        Merit::Score => return None,
    };
    Some(Setup { par, stars, seed: Some(game.seed()), ..setup.clone() })
}

/// The level as a puzzle with its par.
pub(crate) fn as_puzzle(setup: &Setup, solution: &Run) -> Option<Setup> {
    with_stars(&Setup { tick: None, bump: true, ..setup.clone() }, solution).filter(|_| !setup.bump)
}

/// What the level's stars now take.
pub(crate) fn targets(setup: &Setup) -> Phrase {
    let game = Rules::new(setup.clone()).map(|rules| Game::new(&rules, 0));
    Phrase::sentences(game.iter().flat_map(StarTarget::of).map(|target| target.phrase()))
}
