//! The daily puzzle on the page: its dates, its result, the streak and the archive.

use super::tab::{DAY_MS, HOUR_MS, NOON, TODAY, Tab};
use crate::{
    app::{
        daily::today::Month,
        files::FileEvent,
        navigation::Dialog,
        page::{Offer, Screen},
        puzzle::PuzzleEvent,
        settings::Presentation,
    },
    formats::{LinkError, Route},
    grid::Direction,
    rules::World,
    rules::daily::Series,
    rules::daily::{DailyPuzzle, Day},
    session::Action,
    solver::{Solution, solve},
    store::{Solved, memory::MemoryStorage},
};

/// Players have files like this, so it is never regenerated.
const EXPORT: &str = include_str!("../../../tests/frozen/export-v1-puzzles.txt");

fn way_on(tab: &Tab) -> Vec<Direction> {
    let Solution::Solved(moves) = solve(tab.session.game()) else { panic!("it can't be won") };
    moves
}

fn finish(tab: &mut Tab) {
    way_on(tab).into_iter().for_each(|way| tab.step(way));
}

fn win(tab: &mut Tab, day: Option<Day>) {
    tab.go(Route::Puzzle(day));
    finish(tab);
}

fn number(tab: &Tab) -> Option<u32> {
    tab.daily_puzzle.map(DailyPuzzle::number)
}

fn solved(tab: &mut Tab, day: Day) -> Option<Solved> {
    tab.store.records().solved(day).cloned()
}

#[test]
fn it_opens_by_the_players_own_date_with_its_number_and_a_worlds_look() {
    let mut tab = Tab::at("#puzzle");
    assert_eq!(
        (number(&tab), tab.title(), tab.location.url()),
        (Some(26), "Puzzle 26".into(), "#puzzle".into())
    );
    tab.utc_offset_minutes = 13 * 60;
    tab.go(Route::Puzzle(None));
    assert_eq!((number(&tab), Presentation::of(&tab).world), (Some(27), Some(World::Mine)));
}

#[test]
fn a_date_opens_from_the_first_puzzle_to_the_latest_day_that_has_begun() {
    assert_eq!(number(&Tab::at("#puzzle?date=2026-12-01")), Some(1));
    assert_eq!(number(&Tab::at("#puzzle?date=2026-12-27.")), Some(27));
    assert!(Tab::at("#puzzle?date=2026-12-28").has_refused(LinkError::FutureDate));
    assert!(Tab::at("#puzzle?date=soon").has_refused(LinkError::BadDate));
    assert!(Tab::at("#puzzle?date=2026-11-30").told()[0].ends_with("The daily puzzles begin on 2026-12-01."));
}

#[test]
fn it_waits_for_the_download() {
    let mut tab = Tab { holds_download: true, ..Tab::on(&MemoryStorage::default()) }.visiting("#puzzle");
    assert_eq!(tab.screen, Screen::Waiting);
    tab.download();
    assert_eq!((tab.screen, number(&tab)), (Screen::Play, Some(26)));
}

#[test]
fn its_rules_give_it_away_once_its_day_has_come() {
    let opened = |day| number(&Tab::at(&Route::Play(DailyPuzzle::on(day).unwrap().rules()).fragment()));
    assert_eq!([opened(TODAY), opened(TODAY.after(5))], [Some(26), None]);
}

#[test]
fn the_share_tells_the_first_win_in_three_lines_and_its_link_shows_no_answer() {
    let mut tab = Tab::at("#puzzle");
    tab.solve(PuzzleEvent::ToggleHint);
    finish(&mut tab);
    let par = tab.steps();
    tab.unix_ms += HOUR_MS;
    tab.send(Offer::PlayAgain);
    finish(&mut tab);
    let share = tab.share();
    let message = format!(
        "🐍 Snake puzzle 26 · The week’s hardest\n⭐⭐⭐ {par} moves, par {par}\n💡 1 hint · 🔥 Streak 1"
    );
    assert_eq!(share.message.english(), message);
    assert!(share.fragment.starts_with("#puzzle?date=2026-12-26&aid=1&run=") && share.fragment.len() < 70);
    let friend = Tab::at(&share.fragment);
    assert!(number(&friend) == Some(26) && friend.steps() == 0 && friend.session.ghosts_on_show().is_empty());
}

#[test]
fn either_daily_keeps_one_streak() {
    let mut tab = Tab::at("");
    for days_ago in [3, 2, 1, 0] {
        tab.unix_ms = NOON - days_ago * DAY_MS;
        if days_ago != 2 {
            win(&mut tab, None);
        }
        if days_ago >= 2 {
            tab.go(Route::Daily(None));
            tab.step_well();
            tab.act(Action::Pause);
        }
    }
    assert_eq!(tab.today().streak, 4);
    tab.unix_ms += 2 * DAY_MS;
    assert_eq!(tab.today().streak, 0);
}

#[test]
fn a_past_puzzle_fills_the_calendar_but_not_the_streak() {
    let mut tab = Tab::at("");
    win(&mut tab, Some(TODAY.before(1)));
    let days = Month::of(TODAY).days(Series::Puzzles, &tab.records, TODAY);
    assert_eq!(days.iter().map(|day| day.stars).collect::<Vec<_>>()[23..26], [0, 3, 0]);
    assert_eq!((days.iter().filter(|day| day.route.is_some()).count(), tab.today().streak), (26, 0));
    assert!(
        Month::of(TODAY)
            .previous()
            .days(Series::Puzzles, &tab.records, TODAY)
            .iter()
            .all(|day| day.route.is_none())
    );
    assert_eq!(tab.tables()[0].split(':').next(), Some("Daily · Puzzle 25"));
    assert!(!tab.share().message.english().contains("Streak"));
}

#[test]
fn a_win_leads_on_to_today_then_back_through_the_unsolved_and_at_last_to_the_calendar() {
    let mut tab = Tab::at("");
    tab.unix_ms = NOON - 22 * DAY_MS;
    tab.go(Route::Puzzle(Day::parse("2026-12-03")));
    for expected in [3, 4, 2, 1] {
        assert_eq!((number(&tab), tab.dialog()), (Some(expected), None));
        finish(&mut tab);
        tab.act(Action::Confirm);
    }
    assert_eq!(tab.dialog(), Some(Dialog::Daily));
}

#[test]
fn one_that_is_left_over_midnight_counts_for_its_day_and_then_the_link_means_the_next() {
    let mut tab = Tab::at("#puzzle");
    tab.step(way_on(&tab)[0]);
    // Another game takes the place of the unfinished run.
    tab.visit("#play?tick=step");
    tab.step_well();
    tab.unix_ms += DAY_MS;
    tab.reload();
    win(&mut tab, Some(TODAY));
    assert_eq!(tab.today().streak, 1);
    win(&mut tab, None);
    assert_eq!((number(&tab), tab.today().streak), (Some(27), 2));
}

#[test]
fn restart_after_midnight_stays_with_the_puzzle_in_hand() {
    let mut tab = Tab::at("#puzzle");
    tab.step(way_on(&tab)[0]);
    tab.unix_ms += DAY_MS;
    tab.act(Action::Restart);
    assert_eq!((number(&tab), tab.steps()), (Some(26), 0));
}

#[test]
fn two_tabs_and_an_import_agree_on_the_earliest_win() {
    let storage = MemoryStorage::default();
    storage.delay_replication();
    let [mut early, mut late] = [(); 2].map(|()| Tab::on(&storage).visiting("#puzzle"));
    early.solve(PuzzleEvent::ToggleHint);
    late.unix_ms += HOUR_MS;
    [&mut early, &mut late].into_iter().for_each(finish);
    storage.replicate();
    let first = solved(&mut late, TODAY).unwrap();
    assert_eq!((first.first.date, first.first.hints), (NOON, 1));

    let (export, mut other) = (late.page.store.export(early.now()), Tab::at(""));
    for _ in 0..2 {
        other.send(FileEvent::Open(export.clone().into()));
        assert_eq!((solved(&mut other, TODAY).as_ref(), other.today().streak), (Some(&first), 1));
    }
}

#[test]
fn the_frozen_export_opens_whole() {
    let mut tab = Tab::at("");
    tab.send(FileEvent::Open(EXPORT.into()));
    let Solved { first, best, on_the_day, .. } = solved(&mut tab, TODAY).unwrap();
    assert_eq!((first.hints, first.moves, &*first.code, best, on_the_day), (2, 4, "1code", 3, true));
    assert!(tab.progress.is_unaided("porch"));
    let position = tab.store.position("#puzzle?date=2026-12-25").unwrap();
    assert_eq!((position.hints, position.began_on), (4, Some(TODAY.before(1))));
}

/// The browser tests play these.
#[test]
fn the_stored_week_of_moves_wins() {
    for (date, letters) in
        include_str!("../../../tests/journey/week.txt").lines().filter_map(|it| it.split_once(' '))
    {
        let tab = Tab::at(&format!("#puzzle?date={date}"));
        assert_eq!(Solution::letters(&way_on(&tab)), letters);
    }
}
