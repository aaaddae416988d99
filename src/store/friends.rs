//! Friends' results in the dailies.
//!
//! Links from a chat open in several tabs at once, so each result has a key of its own.

use super::{
    documents::{Room, Store},
    key::{Key, id_from},
    now::Now,
    stored::{Document, Rows, Stored, Written},
};
use crate::{
    formats::{Best, Name, Tries, document::Writer},
    rules::daily::{Day, Series},
};
use indexmap::IndexSet;
use std::cmp::Reverse;

pub(crate) const MOST_FRIENDS: usize = 24;
/// Today, and the days before it.
const DAYS_KEPT: u32 = 28;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FriendsResult {
    pub name: Name,
    pub series: Series,
    pub day: Day,
    /// As it was replayed. In a puzzle its score is the moves.
    pub best: Best,
    /// This and the hints are what they said.
    pub tries: Option<Tries>,
    pub hints: u16,
    /// The short code of the run. It is empty if that was very long, or came from another device.
    pub code: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotNoted {
    OutOfDate,
    TooManyFriends,
}

impl FriendsResult {
    /// Greater is better. Hints lead to par, so a puzzle goes by those before its moves.
    pub fn rank(&self) -> impl Ord + use<> {
        match self.series {
            Series::Runs => (Reverse((0, 0)), self.best.rank()),
            Series::Puzzles => (Reverse((self.hints, self.best.score)), Best::default().rank()),
        }
    }

    /// The best run, and the most tries that were owned up to. The order of two makes no difference.
    fn merged(self, other: Self) -> Self {
        let tries =
            self.tries.into_iter().chain(other.tries).max_by_key(|tries| (tries.count, tries.first.rank()));
        let is_better = (other.rank(), &other.code) > (self.rank(), &self.code);
        Self { tries, ..if is_better { other } else { self } }
    }

    fn key(&self) -> Key {
        Key::Friend(id_from(&format!("{} {} {}", self.series, self.day, self.name)))
    }
}

pub(super) fn is_recent(day: Day, now: Now) -> bool {
    day.after(DAYS_KEPT) > now.today
}

impl Store {
    /// By name, series and day. Those that have grown too old are removed.
    pub fn friends(&mut self, now: Now) -> Vec<FriendsResult> {
        let mut results = Vec::new();
        for key in self.keys().into_iter().filter(|key| matches!(key, Key::Friend(_))) {
            match self.value::<Option<FriendsResult>>(&key) {
                Some(result) if is_recent(result.day, now) => results.push(result),
                Some(_) => self.remove(&key),
                None => {}
            }
        }
        results.sort_by_cached_key(|result| (result.name.clone(), result.series, result.day));
        results
    }

    /// Says of each whether it was news.
    pub fn add_friends_results(
        &mut self,
        results: Vec<FriendsResult>,
        now: Now,
    ) -> Vec<Result<bool, NotNoted>> {
        let mut names: IndexSet<Name> = self.friends(now).into_iter().map(|known| known.name).collect();
        let add = |result: FriendsResult| {
            if !is_recent(result.day, now) || result.day > now.latest_day() {
                return Err(NotNoted::OutOfDate);
            }
            if names.len() >= MOST_FRIENDS && !names.contains(&result.name) {
                return Err(NotNoted::TooManyFriends);
            }
            names.insert(result.name.clone());
            let key = result.key();
            let mut document: Document<Option<FriendsResult>> = self.load(&key).unwrap_or_default();
            let before = document.value.clone();
            document.value.merge(Some(result));
            let is_news = document.value != before;
            if is_news {
                _ = self.write(&key, &document, Room::Make);
            }
            Ok(is_news)
        };
        results.into_iter().map(add).collect()
    }

    pub fn remove_friend(&mut self, name: &Name, now: Now) {
        self.friends(now)
            .iter()
            .filter(|result| result.name == *name)
            .for_each(|result| self.remove(&result.key()));
    }
}

impl Stored for Option<FriendsResult> {
    const KIND: &str = "friend";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        let result = rows.take_one("result", |mut row| {
            let (name, series, day) = (Name::new(&row.text()?)?, row.parse()?, Day(row.number()?));
            Some(FriendsResult {
                name,
                series,
                day,
                best: row.parse()?,
                tries: None,
                hints: row.number()?,
                code: row.text()?,
            })
        })?;
        let tries =
            rows.take_one("tries", |mut row| Some(Tries { count: row.number()?, first: row.parse()? }));
        Some(FriendsResult { tries, ..result })
    }

    fn merge(&mut self, other: Self) {
        *self = self.take().into_iter().chain(other).reduce(FriendsResult::merged);
    }
}

impl Written for Option<FriendsResult> {
    fn write_rows(&self, writer: &mut Writer) {
        if let Some(FriendsResult { name, series, day, best, tries, hints, code }) = self {
            writer.row("result", &[name, series, &day.0, best, hints, code]);
            tries.iter().for_each(|tries| writer.row("tries", &[&tries.count, &tries.first]));
        }
    }
}
