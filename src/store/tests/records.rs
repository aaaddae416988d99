use super::{FakeShelf, Playing, play, replays_on, table, top_scores};
use crate::{
    formats::Route,
    rules::daily::Day,
    store::{Entry, Records},
};

const DAY_MS: u64 = 86_400_000;

#[test]
fn the_ten_best_and_the_twenty_latest_are_kept_with_their_replays() {
    let shelf = FakeShelf::default();
    let mut vault = shelf.open();
    (1..=12).for_each(|id| play(&mut vault, id, id as u32));
    (13..=40).for_each(|id| play(&mut vault, id, 1));
    assert_eq!(top_scores(&mut vault), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert!(table(&mut vault).recent().iter().map(|entry| entry.id).eq(21..=40));
    assert_eq!((replays_on(&shelf), vault.load::<Records>().totals().games), (30, 40));
}

#[test]
fn of_equal_scores_the_first_stays_ahead() {
    let mut vault = FakeShelf::default().open();
    (1..=3).for_each(|id| play(&mut vault, id, 2));
    assert_eq!(table(&mut vault).top()[0].id, 1);
}

#[test]
fn a_best_at_one_speed_leaves_the_others_untouched() {
    let mut vault = FakeShelf::default().open();
    let games = [("tick: 100", 2), ("tick: 900", 9), ("Named\nseed: 5\ntick: 100", 3)].into_iter().zip(1..);
    let records = games.map(|((keys, steps), id)| Playing::new(id, keys).play(steps, &mut vault, id));
    let records: Vec<Records> = records.flatten().collect();
    assert!(records[2].tables.iter().map(|table| table.best_score()).eq([3, 9]));
}

#[test]
fn runs_with_a_goal_of_foods_rank_by_time_and_a_win_beats_any_loss() {
    let mut vault = FakeShelf::default().open();
    Playing::new(1, "goal: 3").play(3, &mut vault, 1);
    let mut table = table(&mut vault);
    let won = table.top()[0];
    table.enter(Entry { id: 2, time_ms: won.time_ms + 1, score: 8, ..won });
    table.enter(Entry { id: 3, time_ms: 1, score: 9, won: false, ..won });
    table.enter(Entry { id: 4, time_ms: won.time_ms - 1, ..won });
    assert!(table.top().iter().map(|entry| entry.id).eq([4, 1, 2, 3]));
}

#[test]
fn a_streak_counts_challenges_played_on_their_own_day() {
    let mut vault = FakeShelf::default().open();
    for (id, (day, played_on, steps)) in (1..).zip([(7, 9, 1), (8, 8, 5), (8, 9, 2), (9, 9, 1)]) {
        let mut playing = Playing { origin: Route::Daily(Some(Day(day))), ..Playing::new(id, "") };
        playing.play(steps, &mut vault, played_on * DAY_MS);
    }
    let records: Records = vault.load();
    assert_eq!([0, 9, 10, 11].map(|today| records.streak(Day(today))), [0, 2, 2, 0]);
    assert_eq!([7, 8].map(|day| records.day(Day(day)).unwrap().score), [1, 5]);
}
