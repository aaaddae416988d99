//! What goes to another device in a link: all that a player has to show, without the runs behind it.

use super::{days::DayResult, friends::FriendsResult, solved::Solved, table::Entry, totals::Totals};
use crate::rules::{Rules, daily::Day};

/// Its id and its rules. The journey's levels are known by their places, so new ones must go at its end.
pub(crate) type JourneyLevel<'a> = (&'a str, &'a Rules);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Luggage {
    pub(super) packed_on: Day,
    pub(super) days: Vec<DayResult>,
    /// The best runs of the days that were won against the clock.
    pub(super) timed_days: Vec<(Day, Entry)>,
    pub(super) puzzles: Vec<Solved>,
    pub(super) journey: Vec<LevelResult>,
    pub(super) bests: Vec<KindsBest>,
    pub(super) totals: Vec<(u64, Totals)>,
    pub(super) friends: Vec<Option<FriendsResult>>,
    /// Rows of `options`.
    pub(super) settings: String,
    /// The texts of the player's own.
    pub(super) levels: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LevelResult {
    pub stars: u8,
    pub is_unaided: bool,
    pub best: Option<Entry>,
}

/// The heading of a table, and its best run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct KindsBest {
    pub kind: String,
    pub mode: String,
    pub name: String,
    pub ranks_by_time: bool,
    pub days_ago: u32,
    pub run: Entry,
}

/// How much there is of each thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holdings {
    pub stars: usize,
    pub dailies: usize,
    pub bests: usize,
    pub friends: usize,
    pub levels: usize,
    pub has_settings: bool,
}

impl Luggage {
    pub fn holdings(&self) -> Holdings {
        let mut names: Vec<_> = self.friends.iter().flatten().map(|result| &result.name).collect();
        names.dedup();
        Holdings {
            stars: self.journey.iter().map(|level| usize::from(level.stars)).sum(),
            dailies: self.days.len() + self.puzzles.len(),
            bests: self.bests.len(),
            friends: names.len(),
            levels: self.levels.len(),
            has_settings: !self.settings.is_empty(),
        }
    }

    /// Leaves behind the levels, and the bests on maps, that would take its code past `most_chars`.
    /// Says whether all of them fit.
    pub fn trim(&mut self, most_chars: usize) -> bool {
        let is_on_a_map =
            |best: &mut KindsBest| best.kind.lines().any(|line| !line.is_empty() && !line.contains(": "));
        let on_maps: Vec<_> = self.bests.extract_if(.., is_on_a_map).collect();
        let fits = |luggage: &Self| luggage.code().is_some_and(|code| code.len() <= most_chars);
        let has_every_level = std::mem::take(&mut self.levels).into_iter().all(|level| {
            self.levels.push(level);
            fits(self) || self.levels.pop().is_none()
        });
        let has_every_best = on_maps.into_iter().all(|best| {
            self.bests.push(best);
            fits(self) || self.bests.pop().is_none()
        });
        has_every_level && has_every_best
    }
}
