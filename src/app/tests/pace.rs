//! Getting better: the first food, the clock, splits, the same seed again and the chart.

use super::tab::{Tab, rules};
use crate::{
    app::{
        games::first_food::seed_for,
        navigation::opening::reseeded,
        play::{
            pace::{Clock, Gap, splits},
            saving,
        },
        records::tables::chart,
    },
    formats::Route,
    game::Game,
    grid::Direction::*,
    session::Action,
    words as w,
    words::ToPhrase,
};

/// Seven foods lie straight ahead, and there is one more step before the edge.
const ROW: &str = "tick: 250/goal: 7/>A*******./........../........../..........";

fn told(tab: &Tab) -> Vec<String> {
    let split =
        |foods, time, gap: Option<Gap>| format!("{foods} {time} {}", gap.map_or("-".into(), Gap::signed));
    splits(&tab.session).into_iter().map(|each| split(each.foods, each.time, each.gap)).collect()
}

#[test]
fn classics_first_food_lies_straight_ahead_and_clear_of_the_edge() {
    for keys in ["mode: classic", "board: 13x19", "board: 11x10/tick: 90", "board: 25x22/goal: 50"] {
        let rules = rules(keys);
        let foods = (0..50).map(|random| {
            let game = Game::new(&rules, seed_for(&rules, random << 32));
            let (head, food) = (game.snakes()[0].head(), game.foods().next().unwrap());
            assert!(
                food.y == head.y && (head.x + 3..rules.setup().size.width - 1).contains(&food.x),
                "{keys}"
            );
            food.x
        });
        assert!(foods.collect::<std::collections::BTreeSet<_>>().len() > 3);
    }
}

#[test]
fn the_page_picks_such_a_seed_but_keeps_one_that_was_asked_for() {
    assert_eq!(Tab::playing("mode: classic").session.game().foods().next().unwrap().y, 7);
    assert_eq!(Tab::playing("seed: 1").session.game().seed(), 1);
    assert_eq!(seed_for(&rules("bricks: on"), 1), 1);
}

#[test]
fn splits_are_set_against_the_best_run_as_far_as_that_got() {
    let mut tab = Tab::playing(ROW);
    let best = vec![100, 300, 900, 1000, 1500, 2750];
    tab.session.best_meal_times = best.clone();
    (0..3).for_each(|_| tab.step(Right));
    let Clock { time, gap } = Clock::of(&tab.session);
    assert_eq!((time.as_str(), gap.unwrap().signed().as_str()), ("0:00.7", "+0.2"));
    (0..4).for_each(|_| tab.step(Right));
    tab.session.best_meal_times = best;
    // 1.5 against 2.7, as the two times are shown.
    assert_eq!(told(&tab), ["2 0:00.5 +0.2", "4 0:01.0 ±0.0", "6 0:01.5 −1.2", "7 0:01.7 -"]);
}

#[test]
fn splits_outlast_a_reload_and_follow_a_rewind_and_a_ghost() {
    let mut tab = Tab::playing(&ROW.replace("goal: 7", "goal: 10"));
    (0..7).for_each(|_| tab.step(Right));
    tab.reload();
    assert_eq!(told(&tab), ["2 0:00.5 -", "4 0:01.0 -", "6 0:01.5 -"]);
    tab.step(Up);
    tab.play_out();
    tab.act(Action::Rewind);
    assert_eq!(told(&tab), ["2 0:00.5 ±0.0"], "against the run that it was rewound from");

    tab.race_best();
    (0..2).for_each(|_| tab.step(Right));
    assert_eq!(told(&tab), ["2 0:00.5 ±0.0"]);
}

#[test]
fn a_run_is_not_set_against_itself() {
    let mut tab = Tab::playing(ROW);
    (0..7).for_each(|_| tab.step(Right));
    assert!(tab.session.best_meal_times.is_empty());
    tab.act(Action::Restart);
    assert_eq!(tab.session.best_meal_times, [250, 500, 750, 1000, 1250, 1500, 1750]);
}

#[test]
fn the_same_seed_lasts_until_a_new_one_is_asked_for_and_shares_the_records() {
    let mut tab = Tab::playing("goal: 25");
    let (start, kind) = (tab.board(), saving::kind(&tab.session));
    tab.end_with(1);
    tab.go(Route::Play(reseeded(&tab.session).unwrap()));
    assert_eq!((tab.board(), saving::kind(&tab.session)), (start.clone(), kind));
    tab.end_with(1);
    tab.act(Action::Restart);
    assert_eq!(tab.board(), start);
    assert_eq!(reseeded(&tab.session), Some(rules("goal: 25")));
    assert_eq!(reseeded(&Tab::at("#daily").session), None);
}

#[test]
fn a_game_against_the_clock_charts_its_times() {
    let mut tab = Tab::playing("tick: 250/goal: 1/>A*./..../..../....");
    for moves in [&[Right][..], &[Down, Right, Up], &[Right; 0]] {
        moves.iter().for_each(|&way| tab.step(way));
        if moves.is_empty() {
            tab.step(Down);
            tab.play_out();
        }
        tab.unix_ms += 1000;
        tab.act(Action::Restart);
    }
    let records = tab.store.records();
    let (heading, bars) = chart(records.tables().next().unwrap());
    let bars = Vec::from_iter(bars.iter().map(|bar| format!("{:?} {}", bar.percent, bar.label.english())));
    assert_eq!(
        (heading, bars.join(", ")),
        (w::RECENT_TIMES, "Some(33) 0:00.25, Some(100) 0:00.75, None not finished".into())
    );
}

#[test]
fn a_race_that_both_finish_shows_both_times() {
    let mut tab = Tab::playing(ROW);
    (0..7).for_each(|_| tab.step(Right));
    tab.race_best();
    (0..7).for_each(|_| tab.step(Right));
    assert_eq!(
        tab.report().figures,
        [("0:01.75".into(), w::TIME.phrase()), ("0:01.75".into(), w::GHOST.phrase())]
    );
}
