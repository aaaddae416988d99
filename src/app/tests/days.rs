//! The day is the player's own.

use super::tab::{DAY_MS, HOUR_MS, NOON, TODAY, Tab};
use crate::{
    app::{daily::today::Month, page::Offer},
    formats::{LinkError, Route},
    rules::daily::Day,
    rules::daily::Series,
    session::Action,
    store::{Now, memory::MemoryStorage},
    words::{self as w, ToPhrase},
};

fn play_daily(tab: &mut Tab, day: Option<Day>) {
    tab.go(Route::Daily(day));
    tab.step_well();
    tab.act(Action::Pause);
}

#[test]
fn the_day_turns_at_the_players_midnight() {
    let mut tab = Tab::at("");
    tab.utc_offset_minutes = -8 * 60;
    let twelfth = Day::parse("2027-01-12").unwrap();
    for (day, hour) in [(twelfth, 10), (twelfth.after(1), 18)] {
        tab.unix_ms = u64::from(day.0) * DAY_MS + (hour + 8) * HOUR_MS;
        play_daily(&mut tab, None);
        assert_eq!(tab.session.identity.day(), Some(day));
    }
    assert_eq!(tab.today().streak, 2);
}

#[test]
fn a_date_opens_once_it_has_begun_somewhere() {
    assert_eq!(Tab::at("#daily?date=2026-12-27").session.identity.day(), Some(TODAY.after(1)));
    assert!(Tab::at("#daily?date=2026-12-28").told()[0].ends_with("That day has not come yet."));
}

#[test]
fn tomorrows_daily_before_todays_leaves_the_streak_running() {
    let mut tab = Tab::at("");
    for days_ago in [3, 2, 1] {
        tab.unix_ms = NOON - days_ago * DAY_MS;
        play_daily(&mut tab, None);
    }
    tab.unix_ms = NOON;
    play_daily(&mut tab, Some(TODAY.after(1)));
    assert_eq!(tab.today().streak, 3);
    assert_eq!(tab.store.records().streak(Now::new(NOON + DAY_MS, 0)), 1, "a day was missed");
    play_daily(&mut tab, None);
    assert_eq!(tab.today().streak, 5);
}

#[test]
fn play_again_after_midnight_is_todays_or_offers_it() {
    let mut undated = Tab::at("#daily");
    let mut dated = Tab::at("#daily?date=2026-12-26");
    for tab in [&mut undated, &mut dated] {
        tab.end_with(1);
        tab.unix_ms += DAY_MS;
        assert_eq!(tab.offer(), Some(Offer::Daily { streak: 1 }));
        tab.act(Action::Restart);
    }
    assert_eq!((undated.session.identity.day(), undated.offer()), (Some(TODAY.after(1)), None));
    assert_eq!(
        (dated.session.identity.day(), dated.offer()),
        (Some(TODAY), Some(Offer::Daily { streak: 1 }))
    );
}

#[test]
fn a_run_across_midnight_counts_for_its_own_day() {
    let mut tab = Tab::at("#daily");
    tab.score(1);
    tab.unix_ms += DAY_MS;
    tab.end_with(2);
    let (result, today) = (tab.store.records().day(TODAY).unwrap(), tab.today());
    assert_eq!((result.score, result.on_the_day, today.best, today.streak), (2, true, None, 1));
}

#[test]
fn a_begun_daily_is_still_the_daily_when_the_clock_is_put_back() {
    let mut tab = Tab::at("#daily?date=2026-12-26");
    tab.score(1);
    tab.unix_ms -= 3 * DAY_MS;
    tab.reload();
    tab.end_with(2);
    assert_eq!(
        (tab.title().as_str(), tab.store.records().day(TODAY).unwrap().score),
        ("Daily 26: Harvest", 2)
    );
}

#[test]
fn a_day_that_ranks_by_time_shows_its_time() {
    let mut tab = Tab::on(&MemoryStorage::default());
    tab.unix_ms += DAY_MS;
    tab.visit("#daily");
    tab.end_with(25);
    let time_ms = u64::from(tab.steps()) * 135;
    assert_eq!(tab.today().best, Some(w::duration(time_ms)));
    assert_eq!(tab.tables(), [format!("Daily · 2026-12-27: {}", w::exact_duration(time_ms))]);
}

#[test]
fn the_calendar_has_each_days_best_and_marks_today() {
    let mut tab = Tab::at("#daily?date=2026-12-13");
    tab.end_with(2);
    let december = Month::of(TODAY);
    let days = december.days(Series::Runs, &tab.store.records(), TODAY);
    assert_eq!((days.len(), december.first_column(), tab.today().streak), (31, 2, 0));
    assert_eq!(days.iter().position(|day| day.best.as_deref() == Some("2")), Some(12));
    assert_eq!(days.iter().position(|day| day.is_today), Some(25));
    assert_eq!(days.iter().filter(|day| day.route.is_some()).count(), 26);

    let march = december.next().next().next();
    assert_eq!(
        [march.previous().first, march.first].map(|day| day.to_string()),
        ["2027-02-01", "2027-03-01"]
    );
}
