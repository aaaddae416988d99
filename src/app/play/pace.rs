//! The clock, and splits against the best run or the ghost.

use crate::{rules::Goal, session::Session, words as w};

/// A goal of foods has this many splits, and a result shows no more.
const SPLITS: usize = 5;
/// On the way to a full board there is a split after every so many foods.
const FOODS_A_SPLIT: usize = 25;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clock {
    /// Empty in a game where time doesn't matter.
    pub time: String,
    /// At the last split that was passed.
    pub gap: Option<Gap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Split {
    pub foods: usize,
    pub time: String,
    /// If the other run got as far.
    pub gap: Option<Gap>,
}

/// How many tenths of a second later than in the other run. It is the difference of the two times as they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Gap(i64);

impl Gap {
    pub fn is_behind(self) -> bool {
        self.0 > 0
    }

    /// `−1.2` for sooner, `+0.4` for later.
    pub fn signed(self) -> String {
        let (tenths, sign) = (self.0.unsigned_abs(), ["−", "±", "+"][(self.0.signum() + 1) as usize]);
        format!("{sign}{}.{}", tenths / 10, tenths % 10)
    }
}

impl Clock {
    pub fn of(session: &Session) -> Self {
        let game = session.game();
        // Tenths change with every step, so they are shown only where they can decide something.
        let is_chased = game.setup().goal.ranks_by_time();
        let time = match counts_down_from(session) {
            Some(limit) => w::duration(limit.saturating_sub(game.elapsed_ms()).next_multiple_of(1000)),
            None if is_timed(session) && is_chased => w::duration_in_tenths(game.elapsed_ms()),
            None if is_timed(session) => w::duration(game.elapsed_ms() / 1000 * 1000),
            None => String::new(),
        };
        Self { time, gap: milestones(session).next_back().and_then(|foods| gap(session, foods)) }
    }
}

/// The latest splits that the game on show has passed.
pub(crate) fn splits(session: &Session) -> Vec<Split> {
    let split = |foods| Split {
        foods,
        time: w::duration_in_tenths(session.run.meal_times()[foods - 1]),
        gap: gap(session, foods),
    };
    let passed: Vec<usize> = milestones(session).collect();
    passed[passed.len().saturating_sub(SPLITS)..].iter().copied().map(split).collect()
}

/// A level whose stars are for a quick win counts up to them, even if it also has a limit.
fn counts_down_from(session: &Session) -> Option<u64> {
    let setup = session.game().setup();
    setup.time_limit_ms().filter(|_| setup.is_match() || !setup.goal.ranks_by_time())
}

fn is_timed(session: &Session) -> bool {
    let setup = session.game().setup();
    setup.tick.is_some() && counts_down_from(session).is_none() && !setup.is_match()
}

/// The counts of foods that have a split, as far as the game has got.
fn milestones(session: &Session) -> impl DoubleEndedIterator<Item = usize> {
    let (apart, last) = match session.game().setup().goal {
        Goal::Foods(foods) => ((foods as usize).div_ceil(SPLITS), foods as usize),
        _ => (FOODS_A_SPLIT, usize::MAX),
    };
    let eaten = if is_timed(session) { session.snake().eaten() as usize } else { 0 };
    let passed = if eaten >= last { last.div_ceil(apart) } else { eaten / apart };
    (1..=passed).map(move |split| (split * apart).min(last))
}

fn gap(session: &Session, foods: usize) -> Option<Gap> {
    let other = session.ghost().map_or(&session.best_meal_times[..], |ghost| ghost.run.meal_times());
    let tenths = |times: &[u64]| Some(*times.get(foods - 1)? as i64 / 100);
    Some(Gap(tenths(session.run.meal_times())? - tenths(other)?))
}
