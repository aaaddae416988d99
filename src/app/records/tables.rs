//! The book of records.

use crate::{
    app::{games::catalogue, journey, play::exit},
    rules::{Key, daily::DailyPuzzle},
    store::{Entry, Records, Table},
    words as w,
    words::{Phrase, Text, ToPhrase},
};

/// Each with its caption.
pub(crate) fn totals(records: &Records) -> Vec<(String, Phrase)> {
    let totals = records.totals();
    [
        (totals.games.to_string(), w::GAMES_PLAYED),
        (totals.foods.to_string(), w::FOOD_EATEN),
        (totals.longest.to_string(), w::LONGEST_SNAKE),
        (w::duration(totals.time_ms), w::TIME_PLAYED),
    ]
    .map(|(figure, caption)| (figure, caption.phrase()))
    .into()
}

/// The kinds and names of the `most` tables that were played last, the latest first, and of the `chosen` one.
pub(crate) fn kinds(records: &Records, most: usize, chosen: &str) -> Vec<(String, Phrase)> {
    let mut tables: Vec<&Table> = records.tables().collect();
    tables.sort_by_cached_key(|table| std::cmp::Reverse(table.last_played()));
    let listed =
        tables.into_iter().enumerate().filter(|(place, table)| *place < most || table.kind == chosen);
    listed.map(|(_, table)| (table.kind.clone(), name(table))).collect()
}

/// The game's title, and what sets it apart from the usual game of that title.
pub(crate) fn name(table: &Table) -> Phrase {
    if let Some(day) = table.day() {
        return Phrase::joined([w::DAILY.phrase(), day.phrase()], " · ");
    }
    let setup = table.setup();
    if let Some(level) = journey::levels().iter().find(|level| level.kind == table.kind) {
        return Phrase::joined([w::JOURNEY.phrase(), level.title()], " · ");
    }
    if let Some(puzzle) = DailyPuzzle::of_kind(&table.name, &table.kind) {
        return Phrase::joined([w::DAILY.phrase(), puzzle.title()], " · ");
    }
    let usual = catalogue::usual(&setup);
    let is_told = |&key: &Key| {
        !matches!(key, Key::Mode | Key::Name | Key::Feed | Key::Start | Key::Seed)
            && setup.get(key) != usual.get(key)
    };
    // A narrow list cuts a name short, and on a phone most games have the same board.
    let others = Key::ALL.iter().copied().filter(|&key| key != Key::Board);
    let differences = others.chain([Key::Board]).filter(is_told);
    let told = differences.map(|key| match (key, setup.tick) {
        (Key::Tick, None) => w::NO_CLOCK.phrase(),
        (Key::Tick, Some(ms)) => w::MS_A_STEP.fill(&[&ms]),
        _ => Phrase::sentences([w::key(key).0.phrase(), w::value(key, &setup.get(key))]),
    });
    Phrase::joined([catalogue::kind_title(&setup)].into_iter().chain(told), " · ")
}

/// A run's time, or what it ranks by if it is a win that does.
pub(crate) fn time(table: &Table, run: &Entry) -> Phrase {
    match table.ranks_by_time && run.won {
        true => exit::measure(&table.setup(), run.steps, run.time_ms),
        false => w::duration(run.time_ms).phrase(),
    }
}

/// One of the latest runs, in a chart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    /// Of the tallest bar. Against the clock a loss has none, as a low bar would look like a quick win.
    pub percent: Option<u64>,
    pub label: Phrase,
}

/// A heading, and the latest runs by what they rank by, oldest first.
pub(crate) fn chart(table: &Table) -> (Text, Vec<Bar>) {
    let runs = table.recent();
    let is_by_time = table.ranks_by_time && runs.iter().any(|run| run.won);
    let measure = |run: &Entry| match (is_by_time, run.won) {
        (true, true) => (Some(run.time_ms), time(table, run)),
        (true, false) => (None, w::NOT_FINISHED.phrase()),
        (false, _) => (Some(run.score.into()), run.score.phrase()),
    };
    let tallest = runs.iter().filter_map(|run| measure(run).0).max().unwrap_or(0).max(1);
    let bar = |(amount, label): (Option<u64>, Phrase)| Bar {
        percent: amount.map(|amount| amount.saturating_mul(100) / tallest),
        label,
    };
    (if is_by_time { w::RECENT_TIMES } else { w::RECENT_SCORES }, runs.iter().map(measure).map(bar).collect())
}

/// The best of a kind of game, as it ranks.
pub(crate) fn best(table: &Table) -> Option<Phrase> {
    let run = table.top().first()?;
    Some(if table.ranks_by_time && run.won { time(table, run) } else { run.score.phrase() })
}
