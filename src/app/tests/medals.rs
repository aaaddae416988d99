//! From 2027-02-01 a day has medals, and the streak needs one.

use super::{
    announcement,
    tab::{DAY_MS, HOUR_MS, Tab},
};
use crate::{
    app::{
        daily::{medals, medals::Target, today::Month},
        page::Offer,
        play::announcement::announcement,
    },
    formats::Route,
    rules::daily::Series,
    rules::daily::{Day, Medal},
    session::Action,
    store::memory::MemoryStorage,
    words as w,
    words::ToPhrase,
};

const FIRST: Day = Day::FIRST_MADE;

fn score_for(medal: Medal) -> u32 {
    FIRST.targets().score_for(medal)
}

/// At noon on `day`, with its challenge open.
fn on(day: Day) -> Tab {
    let mut tab = Tab::on(&MemoryStorage::default());
    tab.unix_ms = u64::from(day.0) * DAY_MS + 12 * HOUR_MS;
    tab.visiting("#daily")
}

fn won(tab: &Tab) -> Vec<bool> {
    Target::of(&tab.session).iter().map(|target| target.is_won).collect()
}

#[test]
fn the_streak_needs_a_step_on_a_day_of_the_rota_and_bronze_after() {
    let mut tab = on(FIRST.before(1));
    tab.end_with(0);
    assert_eq!((tab.today().streak, won(&tab)), (1, vec![false; 3]));

    tab.unix_ms += DAY_MS;
    tab.go(Route::Daily(None));
    tab.end_with(score_for(Medal::Bronze) - 1);
    assert_eq!((tab.today().streak, tab.headline().as_str()), (1, "No medal this time"));
    assert_eq!(tab.result().goal.map(|goal| goal.score), Some(score_for(Medal::Bronze)));
    assert_eq!(tab.today().state().english(), format!("Bronze at {}", score_for(Medal::Bronze)));
    tab.go(Route::Home);
    assert_eq!(tab.offer(), Some(Offer::Daily { streak: 1 }));

    tab.go(Route::Daily(None));
    tab.end_with(score_for(Medal::Bronze));
    tab.reload();
    assert_eq!((tab.today().streak, tab.today().is_done(), won(&tab)), (2, true, vec![true, false, false]));
}

#[test]
fn a_medal_that_is_won_after_its_day_is_in_the_calendar_but_not_in_the_streak() {
    let mut tab = on(FIRST);
    tab.end_with(0);
    tab.unix_ms += DAY_MS;
    tab.go(Route::Daily(Some(FIRST)));
    tab.end_with(score_for(Medal::Silver));
    assert_eq!((tab.today().streak, tab.headline().as_str()), (0, "Silver medal"));
    let days = Month::of(FIRST).days(Series::Runs, &tab.store.records(), FIRST.after(1));
    assert_eq!(days[0].phrase().english(), format!("2027-02-01 · {} · Silver", score_for(Medal::Silver)));
    assert_eq!(days[1].medal, None);
}

#[test]
fn a_run_that_begins_before_midnight_counts_for_its_day() {
    let mut tab = on(FIRST);
    tab.unix_ms += 12 * HOUR_MS - 500;
    tab.end_with(score_for(Medal::Bronze));
    assert_eq!((tab.now().today, tab.today().streak), (FIRST.after(1), 1));
}

#[test]
fn a_medal_is_shown_and_told_as_it_is_won_but_not_in_practice() {
    let mut tab = on(FIRST);
    assert_eq!(won(&tab), [false; 3]);
    tab.act(Action::TogglePilot);
    while tab.session.score() < score_for(Medal::Bronze) {
        assert!(!tab.session.has_result());
        tab.tick();
    }
    tab.act(Action::Pause);
    assert_eq!((won(&tab), medals::won(&tab.session), tab.today().streak), (vec![false; 3], None, 0));

    tab.act(Action::Restart);
    tab.score(score_for(Medal::Bronze));
    assert_eq!(won(&tab), [true, false, false]);
    assert!(announcement(&tab.session).english().starts_with("Bronze medal. "));
}

#[test]
fn the_pasted_result_has_the_medals_and_the_pace_and_a_friend_who_races_it_wins_a_medal() {
    let (mut tab, silver) = (on(FIRST), score_for(Medal::Silver));
    tab.end_with(silver);
    let (share, time_ms) = (tab.share(), tab.session.game().elapsed_ms());
    let message = share.message.english();
    let [title, result, pace, "First try", dare] = Vec::from_iter(message.lines())[..] else {
        panic!("{message}")
    };
    let scored = format!("🥉🥈⚪ {silver} in {}", w::duration(time_ms));
    assert_eq!(
        [title, result, dare],
        ["Snake daily 2027-02-01 · Lock and key", &scored, "Streak 1. Race me:"]
    );
    let bars = pace.strip_prefix('🐍').and_then(|rest| rest.strip_suffix('💥')).unwrap();
    assert_eq!(bars.chars().map(|bar| u32::from(bar) - u32::from('▁')).sum::<u32>(), silver, "{pace}");

    let mut friend = on(FIRST).visiting(&share.fragment);
    friend.end_with(score_for(Medal::Bronze));
    assert_eq!((friend.headline().as_str(), friend.today().streak), ("The ghost wins", 1));
    assert!(friend.report().cause.english().contains("Bronze medal."));
    assert_eq!(friend.result().goal.map(|goal| goal.score), Some(silver));
}
