//! What each control does in each status, and when the page is told to save or make a sound.

use super::Page;
use crate::{
    formats::{LevelId, Link, Route},
    game::Run,
    grid::{Cell, Direction::*},
    session::{Action::*, Cue, Phase, Request, Session, Status::*},
};

fn paused() -> Page {
    let mut page = Page::running("");
    page.ticks(1);
    page.act(Pause);
    page
}

fn ended(description: &str) -> Page {
    let mut page = Page::running(description);
    page.play_out();
    page.now += 500;
    page
}

#[test]
fn the_controls_table() {
    let actions = [Steer(0, Up), Steer(0, Left), Primary, TogglePause, Confirm, Pause, Restart];
    // `None` is a new game.
    let (ready, running, paused_, ended_) = (Some(Ready), Some(Running), Some(Paused), Some(Ended));
    let table: [(fn() -> Page, _); 5] = [
        (|| Page::ready(""), [running, ready, running, ready, running, ready, None]),
        (|| Page::running(""), [running, running, paused_, paused_, running, paused_, None]),
        (paused, [running, paused_, running, running, running, paused_, None]),
        (|| ended(""), [ended_, ended_, None, ended_, None, ended_, None]),
        (|| ended("goal: 1\nfeed: 5,7"), [ended_, ended_, None, ended_, None, ended_, None]),
    ];
    for (open, row) in table {
        for (action, expected) in actions.into_iter().zip(row) {
            let mut page = open();
            let (status, steps) = (page.status(), page.steps());
            let is_new_game =
                page.act(action).iter().any(|it| matches!(it, Request::NewGame | Request::PlayOn));
            assert_eq!((!is_new_game).then(|| page.status()), expected, "{action:?} when {status:?}");
            let has_started = status == Ready && page.status() == Running;
            assert_eq!(
                page.steps(),
                steps + u32::from(has_started),
                "only a tick or the first key makes a step"
            );
        }
    }
}

#[test]
fn a_game_starts_at_once_with_the_turn_pressed_or_straight_on() {
    for (action, heading) in
        [(Steer(0, Up), Up), (Steer(0, Right), Right), (Primary, Right), (Confirm, Right)]
    {
        let mut page = Page::ready("");
        page.act(action);
        assert_eq!((page.steps(), page.session.game().snakes()[0].heading()), (1, heading));
    }
}

#[test]
fn a_key_towards_a_wall_or_an_edge_does_not_start_a_game_with_a_clock() {
    let starts = |keys: &str, direction| {
        let mut page = Page::ready(&format!("{keys}\n>A..\n.#..\n....\n...."));
        page.press(&[direction]);
        page.status() != Ready
    };
    assert!(!starts("", Up) && !starts("", Down));
    assert!(starts("edges: wrap", Up) && starts("tick: step", Down));
}

#[test]
fn pausing_empties_the_queue_saves_and_stops_the_clock() {
    let mut page = Page::running("");
    page.press(&[Up]);
    assert_eq!(page.act(Pause), [Request::Save]);
    assert_eq!(page.session.period_ms(), None);

    page.now += 60_000;
    page.ticks(5);
    page.act(Primary);
    assert_eq!((page.steps(), page.session.period_ms()), (0, Some(135)));
    assert_eq!((page.headings(), page.steps()), ([Right], 1), "no steps are made up");
}

#[test]
fn a_direction_resumes_with_that_turn() {
    let mut page = paused();
    page.press(&[Down]);
    assert_eq!(page.headings(), [Down]);
}

#[test]
fn space_waits_half_a_second_after_the_end_but_enter_and_r_do_not() {
    let mut page = Page::running("");
    page.play_out();
    page.now += 499;
    assert_eq!(page.act(Primary), []);
    assert_eq!([page.act(Confirm), page.act(Restart)], [[Request::PlayOn], [Request::NewGame]]);
    page.now += 1;
    assert_eq!(page.act(Primary), [Request::PlayOn]);
}

#[test]
fn a_run_that_is_taken_up_again_is_paused_where_it_stood() {
    let Session { rules, run, .. } = paused().session;
    let page = Page::of(Session::new(1, Route::Home.into(), rules, run));
    assert_eq!((page.status(), page.head()), (Paused, Cell::new(5, 7)));
}

#[test]
fn the_clock_follows_speedup() {
    let mut page = Page::running("mode: rush\nfeed: 3,10");
    assert_eq!((page.session.period_ms(), page.session.steps_per_period()), (Some(300), 1));
    page.ticks(1);
    assert_eq!(page.session.period_ms(), Some(290));
}

#[test]
fn a_run_is_saved_every_second_and_at_its_end() {
    let mut page = Page::running("tick: 250\ngrace: off\nfeed: 0,0");
    let saved: Vec<usize> = (1..=13).filter(|_| page.ticks(1).contains(&Request::Save)).collect();
    assert_eq!((saved, page.status()), (vec![4, 8, 12, 13], Ended));
}

#[test]
fn a_best_is_saved_and_cheered_the_moment_it_is_reached() {
    let mut page = Page::running("feed: 5,7 6,7 7,7");
    page.session.best.score = 1;
    assert_eq!(page.ticks(1), [Request::Sound(Cue::Eat(1))]);
    assert_eq!(page.ticks(1), [Request::Sound(Cue::Best), Request::Save]);
    assert_eq!(page.ticks(1), [Request::Sound(Cue::Eat(3)), Request::Save]);
}

#[test]
fn a_run_pauses_at_the_most_steps_that_a_link_can_hold() {
    let mut page = Page::running("edges: wrap\nfeed: 0,0");
    (0..=Run::MAX_STEPS).for_each(|_| _ = page.session.run.step([None; 4]));
    assert_eq!(page.ticks(1), [Request::Save, Request::StepLimit]);
    assert_eq!((page.status(), page.steps()), (Paused, 10_000_000));
}

#[test]
fn quick_meals_climb_the_scale_and_a_slow_one_starts_it_again() {
    let mut page = Page::running("board: 40x15\nstart: 4,7\nfeed: 5,7 9,7 30,7 31,7 0,0");
    let cues: Vec<_> = page.ticks(27).into_iter().filter(|request| *request != Request::Save).collect();
    assert_eq!(cues, [1, 2, 1, 2].map(|count| Request::Sound(Cue::Eat(count))));
}

#[test]
fn each_moment_has_its_cue() {
    let cue = |description| Page::running(description).ticks(1)[0];
    assert_eq!(cue(">A!.\n....\n....\n...."), Request::Sound(Cue::Poison));
    assert_eq!(cue("grace: off\nstart: 16,0"), Request::Sound(Cue::Crash));
    assert_eq!(cue("goal: 1\nfeed: 5,7"), Request::Sound(Cue::Win));
}

#[test]
fn only_a_lone_players_own_game_sets_records() {
    let sets_records = |description| Page::ready(description).session.sets_records();
    assert_eq!(["", "rivals: 1", "players: 2", "pilot: on"].map(sets_records), [true, true, false, false]);
    let Session { rules, run, .. } = Page::ready("").session;
    assert!(!Session::new(1, Link::to_level(Route::Try, LevelId(1)), rules, run).sets_records());
}

#[test]
fn the_phase_outlasts_steps_and_meals_but_not_the_game() {
    let mut page = Page::running("feed: 7,7");
    page.ticks(1);
    let phase = Phase::of(&page.session);
    page.ticks(5);
    assert_eq!((page.session.score(), Phase::of(&page.session)), (1, phase));
    page.play_out();
    assert_ne!(Phase::of(&page.session), phase);
}
