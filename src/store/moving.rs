//! Packing for another device, and merging what has come from one.

use super::{
    days::{DayResult, Try},
    documents::{Room, Store},
    friends::{FriendsResult, is_recent},
    key::{Key, id_from},
    kind::record_kind,
    level::LevelState,
    luggage::{JourneyLevel, KindsBest, LevelResult, Luggage},
    luggage_code::MOST_TIMED_DAYS,
    now::{DAY_MS, Now},
    progress::Progress,
    records::Records,
    settings::Settings,
    solved::{FirstWin, Solved},
    stored::Document,
    table::{Entry, Table},
};
use crate::{
    formats::{LevelId, document::Writer},
    rules::daily::{DailyPuzzle, Day},
};
use std::cmp::Reverse;

/// A browser has one row of totals, but an earlier release wrote one for each visit.
const MOST_TOTALS: usize = 6;

impl Store {
    pub fn luggage(&mut self, journey: &[JourneyLevel], now: Now) -> Luggage {
        let (records, progress) = (self.records(), self.progress());
        let kinds: Vec<String> = journey.iter().map(|(_, rules)| record_kind(rules, None)).collect();
        let level_result = |(&(id, _), kind): (&JourneyLevel, &String)| LevelResult {
            stars: progress.stars(id),
            is_unaided: progress.is_unaided(id),
            best: records.table(kind).and_then(best_run),
        };
        let is_listed_elsewhere = |table: &Table| {
            table.day().is_some()
                || kinds.contains(&table.kind)
                || DailyPuzzle::of_kind(&table.name, &table.kind).is_some()
        };
        let mut others: Vec<&Table> = records.tables().filter(|table| !is_listed_elsewhere(table)).collect();
        others.sort_by_key(|table| Reverse(table.last_played()));
        let timed = |table: &Table| {
            Some((table.day()?, best_run(table).filter(|run| run.won && table.ranks_by_time)?))
        };
        let mut timed_days: Vec<_> = records.tables().filter_map(timed).take(MOST_TIMED_DAYS).collect();
        timed_days.sort_by_key(|&(day, _)| day);
        let mut totals: Vec<_> = records.totals.clone().into_iter().collect();
        totals.sort_by_key(|(_, totals)| Reverse(totals.games));
        totals.truncate(MOST_TOTALS);
        let without_its_run = |solved: &Solved| Solved {
            first: FirstWin { date: 0, code: String::new(), ..solved.first },
            ..solved.clone()
        };

        Luggage {
            packed_on: now.today,
            days: records.days.values().map(|&result| day_to_pack(result, &records, now)).collect(),
            timed_days,
            puzzles: records.puzzles.values().map(without_its_run).collect(),
            journey: journey.iter().zip(&kinds).map(level_result).collect(),
            bests: others.into_iter().filter_map(|table| kinds_best(table, now)).collect(),
            totals,
            friends: self
                .friends(now)
                .into_iter()
                .map(|it| Some(FriendsResult { code: String::new(), ..it }))
                .collect(),
            settings: rows_of(Settings { last_game: String::new(), last_level: None, ..self.settings() }),
            levels: self
                .levels(now)
                .into_iter()
                .filter(|level| !level.is_deleted)
                .map(|level| level.text)
                .collect(),
        }
    }

    /// Adds whatever is missing here or better there, and says whether anything was.
    pub fn unpack(&mut self, luggage: Luggage, journey: &[JourneyLevel], now: Now) -> bool {
        let (mut records, progress, settings) = (self.all_records(), self.progress(), self.settings());
        let before = records.value.clone();
        add_scores(&mut records.value, &luggage, journey);
        let mut is_news = records.value != before;
        if is_news {
            _ = self.write(&Key::Records, &records, Room::Make);
        }

        let mut stars = Progress::default();
        for (&(id, _), result) in journey.iter().zip(&luggage.journey) {
            stars.award(id, result.stars);
            if result.is_unaided {
                stars.mark_unaided(id);
            }
        }
        is_news |= self.add_progress(stars) != progress;
        is_news |= self
            .add_friends_results(luggage.friends.into_iter().flatten().collect(), now)
            .contains(&Ok(true));
        is_news |= self.change_settings(|ours| fill_in(ours, &luggage.settings)) != settings;

        let ours = self.levels(now);
        for text in luggage
            .levels
            .into_iter()
            .filter(|text| ours.iter().all(|level| level.is_deleted || level.text != *text))
        {
            let id = LevelId(id_from(&text));
            is_news |= self.join_level(id, Document::new(Some(LevelState::live(text, now.unix_ms)))).is_new;
        }
        is_news
    }
}

/// Tries matter only for as long as friends compare them.
fn day_to_pack(result: DayResult, records: &Records, now: Now) -> DayResult {
    let tries = Some(result.day).filter(|&day| is_recent(day, now)).and_then(|day| records.tries(day));
    DayResult {
        tries: tries.map_or(0, |tries| tries.count),
        first: tries.map(|tries| Try { result: tries.first, ..Try::default() }),
        ..result
    }
}

fn best_run(table: &Table) -> Option<Entry> {
    Some(Entry { id: 0, date: 0, ..*table.top().first()? })
}

fn kinds_best(table: &Table, now: Now) -> Option<KindsBest> {
    Some(KindsBest {
        kind: table.kind.clone(),
        mode: table.mode.clone(),
        name: table.name.clone(),
        ranks_by_time: table.ranks_by_time,
        days_ago: now.today.0.saturating_sub(Day::at(table.top().first()?.date).0),
        run: best_run(table)?,
    })
}

fn add_scores(records: &mut Records, luggage: &Luggage, journey: &[JourneyLevel]) {
    luggage.totals.iter().for_each(|&(id, totals)| records.merge_totals(id, totals));
    for &result in &luggage.days {
        // It has no date, and must not take the place of a first try that is known better here.
        let first = records.day(result.day).and_then(|ours| ours.first).or(result.first);
        records.add_day(DayResult { first, ..result });
    }
    for solved in &luggage.puzzles {
        let first = records.solved(solved.day).map_or(&solved.first, |ours| &ours.first).clone();
        records.add_solved(Solved { first, ..solved.clone() });
    }
    for &(day, run) in &luggage.timed_days {
        let rules = day.rules();
        add_best(records, Table::new(record_kind(&rules, Some(day)), rules.setup()), run, day);
    }
    for (&(_, rules), result) in journey.iter().zip(&luggage.journey) {
        let table = || Table::new(record_kind(rules, None), rules.setup());
        result.best.into_iter().for_each(|run| add_best(records, table(), run, luggage.packed_on));
    }
    for KindsBest { kind, mode, name, ranks_by_time, days_ago, run } in luggage.bests.iter().cloned() {
        let mut table = Table::new(kind, &Default::default());
        (table.mode, table.name, table.ranks_by_time) = (mode, name, ranks_by_time);
        add_best(records, table, run, luggage.packed_on.before(days_ago));
    }
}

/// A run has no id on its way, so it is entered only where it is better than all that are there.
fn add_best(records: &mut Records, mut table: Table, run: Entry, day: Day) {
    let rank = |run: &Entry| run.rank(table.ranks_by_time);
    if records
        .table(&table.kind)
        .and_then(|ours| ours.top().first())
        .is_none_or(|ours| rank(ours) < rank(&run))
    {
        let id = id_from(&format!("{} {} {}", table.kind, run.score, run.time_ms));
        table.enter(&[Entry { id, date: u64::from(day.0) * DAY_MS + DAY_MS / 2, ..run }]);
        records.add_table(table);
    }
}

/// The rows of those that are not at their defaults.
fn rows_of(settings: Settings) -> String {
    let text = Document::new(settings).to_text();
    let lines: Vec<&str> = text.lines().collect();
    lines[1..lines.len() - 1].join("\n")
}

/// Takes the settings in `rows` that have not been chosen here. Keys go together, so that none is bound twice.
fn fill_in(ours: &mut Settings, rows: &str) {
    let (mut writer, own_rows) = (Writer::new("options", 1), rows_of(ours.clone()));
    let is_wanted =
        |row: &&str| !row.starts_with("last-") && (ours.keys.is_empty() || !row.starts_with("key\t"));
    // Of two rows for one setting, the later counts.
    rows.lines().filter(is_wanted).chain(own_rows.lines()).for_each(|row| writer.line(row));
    if let Ok(both) = Document::read(&writer.finish()) {
        *ours = both.value;
    }
}
