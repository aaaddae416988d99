//! The day and the week, for the player and their friends. Everyone who has the same links has the same tables.

use crate::{
    app::page::Page,
    formats::{Best, MOST_GHOSTS, Name},
    rules::daily::{Day, Series},
    store::FriendsResult,
    words::{self as w, Phrase, ToPhrase},
};
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Row {
    pub name: Name,
    pub is_you: bool,
    /// By [`Series`].
    pub cells: [Option<Figure>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Figure {
    pub figure: Phrase,
    pub remark: Phrase,
    pub leads: bool,
    /// A friend's result, where there is a run to play against.
    pub to_race: Option<FriendsResult>,
}

/// Everyone's results in one week.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tables {
    you: Name,
    /// The player too, in order.
    names: Vec<Name>,
    results: Vec<FriendsResult>,
    day: Day,
}

impl Tables {
    /// `None` until there is a friend.
    pub fn of(page: &Page, day: Day) -> Option<Self> {
        let you = page.name().or_else(|| Name::new(&w::YOU.phrase().translate(page.language())))?;
        let friends = || page.friends.iter().filter(|result| result.name != you);
        let mut names: Vec<Name> = friends().map(|result| result.name.clone()).chain([you.clone()]).collect();
        names.sort();
        names.dedup();
        let week = || (0..7).map(|days| day.monday().after(days));
        let own =
            week().flat_map(|day| Series::ALL.map(|series| own_result(page, &you, series, day))).flatten();
        let results =
            friends().filter(|result| result.day.monday() == day.monday()).cloned().chain(own).collect();
        (names.len() > 1).then_some(Self { you, names, results, day })
    }

    /// Those who have played that day: by their runs, and then by their puzzles.
    pub fn of_day(&self) -> Vec<Row> {
        let figure = |name: &Name, series| {
            let result = self.result(name, series, self.day)?;
            let (figure, remark) = match series {
                Series::Runs => {
                    (w::figure(result.best).phrase(), result.tries.map(w::tries).unwrap_or_default())
                }
                Series::Puzzles => (w::moves(result.best.score), w::hints(result.hints)),
            };
            let to_race = (!result.code.is_empty()).then(|| result.clone());
            Some(Figure { figure, remark, leads: self.has_won(result), to_race })
        };
        let mut rows = self.rows(figure);
        rows.retain(|row| row.cells.iter().any(Option::is_some));
        rows.sort_by_key(|row| {
            Reverse(
                Series::ALL.map(|series| self.result(&row.name, series, self.day).map(FriendsResult::rank)),
            )
        });
        rows
    }

    /// Days differ too much for their scores to add up, so a week goes by the days won, and then by those played.
    pub fn of_week(&self) -> Vec<Row> {
        let count = |name: &Name, series| {
            let played =
                || self.results.iter().filter(move |result| result.name == *name && result.series == series);
            (played().filter(|result| self.has_won(result)).count(), played().count())
        };
        let figure = |name: &Name, series| {
            let (won, played) = count(name, series);
            let leads = won > 0 && self.names.iter().all(|other| count(other, series).0 <= won);
            let (figure, remark) = (w::DAYS_WON.fill(&[&won]), w::DAYS_PLAYED.fill(&[&played]));
            (played > 0).then_some(Figure { figure, remark, leads, to_race: None })
        };
        let mut rows = self.rows(figure);
        rows.sort_by_cached_key(|row| {
            let [runs, puzzles] = Series::ALL.map(|series| count(&row.name, series));
            Reverse((runs.0 + puzzles.0, runs.1 + puzzles.1))
        });
        rows
    }

    /// The best of the day's runs that can be raced at once.
    pub fn ghosts(&self) -> Vec<FriendsResult> {
        let runs = self.of_day().into_iter().filter_map(|Row { cells: [run, _], .. }| run?.to_race);
        runs.take(MOST_GHOSTS).collect()
    }

    fn rows(&self, figure: impl Fn(&Name, Series) -> Option<Figure>) -> Vec<Row> {
        let row = |name: &Name| Row {
            name: name.clone(),
            is_you: *name == self.you,
            cells: Series::ALL.map(|series| figure(name, series)),
        };
        self.names.iter().map(row).collect()
    }

    fn result(&self, name: &Name, series: Series, day: Day) -> Option<&FriendsResult> {
        self.results.iter().find(|result| (&result.name, result.series, result.day) == (name, series, day))
    }

    /// A tie is a win for each.
    fn has_won(&self, result: &FriendsResult) -> bool {
        let mut rivals =
            self.results.iter().filter(|other| (other.series, other.day) == (result.series, result.day));
        rivals.all(|other| other.rank() <= result.rank())
    }
}

/// As the player's own share would tell it.
fn own_result(page: &Page, name: &Name, series: Series, day: Day) -> Option<FriendsResult> {
    let (best, tries, hints) = match series {
        Series::Runs => (page.records.best_of_day(day)?, page.records.tries(day), 0),
        Series::Puzzles => {
            let first = &page.records.solved(day)?.first;
            (Best { score: first.moves, time_ms: None }, None, first.hints)
        }
    };
    Some(FriendsResult { name: name.clone(), series, day, best, tries, hints, code: String::new() })
}
