//! The layout of a move link's code. Frozen: a link may be kept for years.

use super::{
    days::{DayResult, Try},
    friends::FriendsResult,
    luggage::{KindsBest, LevelResult, Luggage},
    solved::Solved,
    table::Entry,
};
use crate::{
    formats::{Best, MAX_LINK_CHARS, Name, Packer, RunError, Tries},
    rules::daily::{Day, Series},
};

/// Lines that most kinds of game and most settings are made of.
const COMMON_LINES: &str = "\nclassic\nboard: 13x19\nedges: wrap\nfoods: 2\nfoods: 3\nfoods: 5\ngoal: 25\ngoal: 50\n\
    goal: 100\ngoal: 60s\ngoal: 90s\ntick: 202\ntick: 150\ntick: 108\ntick: 100\ntick: 90\ntick: step\nboard: 11x9\n\
    board: 25x22\nmaze: split\nmaze: random\nmaze: courtyard\nbricks: on\nbonus: on\nflip: on\nshy: on\npoison: on\n\
    dark: on\ncourses: on\nreach: on\nbody: pass\nlocks: on\nboxes: on\narrows: on\npatrols: on\ngrace: off\ngoal: exit\n\
    bump: on\ngravity: on\nmuted\ttrue\npad\ttrue\nvibrates\ttrue\nless-motion\ttrue";
/// Each takes making a day's rules to unpack, and only days before 2027-02-01 are run against the clock.
pub(super) const MOST_TIMED_DAYS: usize = 400;
const MOST_DAYS: usize = 10_000;
const MOST_LEVELS: usize = 100;
const MOST_ITEMS: usize = 2000;

impl Luggage {
    /// `None` if there is too much of it for any link.
    pub fn code(&self) -> Option<String> {
        Packer::pack(COMMON_LINES, |packer| self.clone().pack(packer))
            .filter(|code| code.len() <= MAX_LINK_CHARS)
    }

    pub fn from_code(code: &str) -> Result<Self, RunError> {
        if code.len() > MAX_LINK_CHARS {
            return Err(RunError::TooLong);
        }
        let mut luggage = Self::default();
        Packer::unpack(code, COMMON_LINES, |packer| luggage.pack(packer))?;
        Ok(luggage)
    }

    fn pack(&mut self, packer: &mut Packer) {
        packer.number("today", &mut self.packed_on.0);
        let [mut last_day, mut last_timed, mut last_puzzle] = [0; 3];
        packer.list(MOST_DAYS, &mut self.days, |packer, result| day(packer, result, &mut last_day));
        let mut pace = 0;
        packer.list(MOST_TIMED_DAYS, &mut self.timed_days, |packer, (day, best)| {
            packer.rising("timed day", &mut day.0, &mut last_timed);
            run(packer, best, &mut pace);
        });
        packer.list(MOST_DAYS, &mut self.puzzles, |packer, solved| puzzle(packer, solved, &mut last_puzzle));
        packer.list(MOST_ITEMS, &mut self.journey, |packer, result| level(packer, result, &mut pace));
        packer.list(MOST_ITEMS, &mut self.bests, |packer, best| kinds_best(packer, best, &mut pace));
        packer.list(MOST_ITEMS, &mut self.totals, |packer, (id, totals)| {
            packer.number("id", id);
            for total in [&mut totals.games, &mut totals.foods, &mut totals.time_ms, &mut totals.longest] {
                packer.number("total", total);
            }
        });
        let mut last = (String::new(), Series::Runs, 0);
        packer.list(MOST_ITEMS, &mut self.friends, |packer, result| friend(packer, result, &mut last));
        packer.text("settings", &mut self.settings);
        packer.list(MOST_LEVELS, &mut self.levels, |packer, text| packer.text("level", text));
    }
}

fn day(packer: &mut Packer, result: &mut DayResult, last: &mut u32) {
    packer.rising("day", &mut result.day.0, last);
    packer.number("day's score", &mut result.score);
    packer.flag("on the day", &mut result.on_the_day);
    packer.flag("is local", &mut result.is_local);
    packer.option("has tries", &mut result.first, |packer, Try { result: first, .. }| {
        packer.number("tries", &mut result.tries);
        figure(packer, "day's score", first);
    });
}

fn puzzle(packer: &mut Packer, solved: &mut Solved, last: &mut u32) {
    packer.rising("puzzle", &mut solved.day.0, last);
    packer.number("moves", &mut solved.first.moves);
    packer.number("hints", &mut solved.first.hints);
    let mut saved = solved.first.moves.saturating_sub(solved.best);
    packer.number("moves saved", &mut saved);
    solved.best = solved.first.moves.saturating_sub(saved);
    packer.flag("solved on the day", &mut solved.on_the_day);
}

fn level(packer: &mut Packer, result: &mut LevelResult, pace: &mut u64) {
    packer.number("stars", &mut result.stars);
    packer.flag("is unaided", &mut result.is_unaided);
    packer.option("has a best", &mut result.best, |packer, best| run(packer, best, pace));
    if result.stars > 3 {
        packer.refuse();
    }
}

fn kinds_best(packer: &mut Packer, best: &mut KindsBest, pace: &mut u64) {
    packer.text("kind", &mut best.kind);
    packer.text("word", &mut best.mode);
    packer.text("word", &mut best.name);
    packer.flag("by time", &mut best.ranks_by_time);
    packer.number("days ago", &mut best.days_ago);
    run(packer, &mut best.run, pace);
}

/// Its time is its steps at some pace, which is often that of the run before.
fn run(packer: &mut Packer, run: &mut Entry, pace: &mut u64) {
    packer.number("score", &mut run.score);
    packer.number("steps", &mut run.steps);
    packer.flag("won", &mut run.won);
    let steps = u64::from(run.steps).max(1);
    let (mut new_pace, mut rest) = (Some(run.time_ms / steps).filter(|own| own != pace), run.time_ms % steps);
    packer.option("has its own pace", &mut new_pace, |packer, own| packer.number("pace", own));
    packer.number("rest", &mut rest);
    *pace = new_pace.unwrap_or(*pace);
    run.time_ms = steps.saturating_mul(*pace).saturating_add(rest);
}

/// Each follows on from the `last`, which is mostly the same friend's on the day before.
fn friend(packer: &mut Packer, result: &mut Option<FriendsResult>, last: &mut (String, Series, u32)) {
    let (mut name, mut is_puzzle, mut day, mut best, mut tries, mut hints) = result
        .take()
        .map(|it| (it.name.to_string(), it.series == Series::Puzzles, it.day.0, it.best, it.tries, it.hints))
        .unwrap_or_default();
    let mut follows_on = (&name, is_puzzle) == (&last.0, last.1 == Series::Puzzles);
    packer.flag("follows on", &mut follows_on);
    if !follows_on {
        packer.text("word", &mut name);
        packer.flag("is a puzzle", &mut is_puzzle);
        *last = (name, if is_puzzle { Series::Puzzles } else { Series::Runs }, 0);
    }
    packer.rising("friend's day", &mut day, &mut last.2);
    if last.1 == Series::Puzzles {
        packer.number("moves", &mut best.score);
        packer.number("hints", &mut hints);
    } else {
        figure(packer, "day's score", &mut best);
        packer.option("has said tries", &mut tries, |packer, Tries { count, first }| {
            packer.number("tries", count);
            figure(packer, "day's score", first);
        });
    }
    let code = String::new();
    *result = Name::new(&last.0).map(|name| FriendsResult {
        name,
        series: last.1,
        day: Day(day),
        best,
        tries,
        hints,
        code,
    });
}

fn figure(packer: &mut Packer, sort: &'static str, best: &mut Best) {
    packer.number(sort, &mut best.score);
    packer.option("is timed", &mut best.time_ms, |packer, time_ms| packer.number("time", time_ms));
}
