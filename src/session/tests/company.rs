//! Two players, rivals, the pilot, replays and ghosts.

use super::Page;
use crate::{
    formats::Tally,
    game::{Outcome, Run},
    grid::{Cell, Direction::*},
    session::{Action::*, Cue, Request, Speed, Status::*},
};

/// Eats at steps 1 and 2, turns up and crashes at step 10.
fn finished_run() -> Run {
    let mut page = Page::running("feed: 5,7 6,7 0,0");
    page.ticks(2);
    page.press(&[Up]);
    page.play_out();
    page.session.run
}

#[test]
fn a_round_for_two_counts_down_and_takes_each_players_last_choice() {
    let mut page = Page::ready("players: 2");
    assert_eq!(page.press(&[Up]), [Request::Sound(Cue::Beat)]);
    page.press(&[Down]);
    page.act(Steer(1, Up));
    assert_eq!(page.ticks(3), [Cue::Beat, Cue::Beat, Cue::Go].map(Request::Sound));
    assert_eq!((page.status(), page.steps()), (Running, 0));
    page.ticks(1);
    assert_eq!([0, 1].map(|snake| page.session.game().snakes()[snake].heading()), [Down, Up]);
}

#[test]
fn pausing_a_countdown_calls_it_off() {
    let mut page = Page::ready("players: 2");
    page.press(&[Up]);
    page.act(Pause);
    assert_eq!((page.status(), page.session.gaze(0), page.session.period_ms()), (Ready, None, None));
}

#[test]
fn one_players_keys_neither_delay_nor_drop_the_others() {
    let mut page = Page::running("players: 2");
    page.press(&[Down, Right, Up, Right, Down, Right]);
    page.act(Steer(1, Up));
    page.ticks(1);
    assert_eq!([0, 1].map(|snake| page.session.game().snakes()[snake].heading()), [Down, Up]);
}

#[test]
fn the_tally_counts_a_win_and_not_a_draw() {
    for (keys, tally) in [(&[Up][..], [0, 1, 0, 0]), (&[], [0; 4])] {
        let mut page = Page::running("players: 2");
        page.press(keys);
        page.play_out();
        assert_eq!(page.session.identity.tally(), Some(Tally(tally)));
    }
}

#[test]
fn a_rival_steers_itself_and_its_turns_are_in_the_link() {
    let mut page = Page::running("rivals: 1\nedges: wrap\nfeed: 12,13");
    page.ticks(10);
    let copy = Run::verify(&page.session.run.watch_fragment()).unwrap();
    assert!(copy.game().snakes()[1].score() > 0);
    assert_eq!(copy.game().to_string(), page.session.game().to_string());
}

#[test]
fn the_pilot_makes_a_run_practice_and_any_direction_takes_over() {
    let mut page = Page::running("");
    assert_eq!(page.act(SetSpeed(Speed::FASTEST)), []);
    assert_eq!(page.session.speed, Speed::NORMAL, "a player's own game has no speed control");
    assert_eq!(page.act(TogglePilot), [Request::Branch]);
    page.act(SetSpeed(Speed::FASTEST));
    page.ticks(60);
    assert!(page.session.score() > 0 && page.session.steps_per_period() > 1);

    let heading = page.session.game().snakes()[0].heading();
    page.press(&[heading]);
    assert!(!page.session.is_piloted() && !page.session.sets_records());
    assert_eq!((page.status(), page.session.period_ms()), (Running, Some(135)));
}

#[test]
fn switching_the_pilot_off_pauses() {
    let mut page = Page::running("pilot: on\nfeed: 16,14");
    page.ticks(1);
    assert_eq!(page.session.planned_path().last(), Some(&Cell::new(16, 14)));
    page.act(TogglePilot);
    assert_eq!((page.status(), page.session.planned_path()), (Paused, vec![]));
}

#[test]
fn the_pilot_has_a_clock_even_with_tick_step() {
    let mut page = Page::running("pilot: on\ntick: step\nboard: 6x6");
    page.play_out();
    assert_eq!(page.session.game().outcome(), Some(Outcome::Won));
}

#[test]
fn the_endgame_is_handed_over_paused_at_four_fifths() {
    let mut page = Page::ready("board: 10x10");
    assert_eq!(page.act(PractiseEndgame), [Request::Branch]);
    page.play_out();
    assert_eq!((page.status(), page.session.game().snakes()[0].length()), (Paused, 80));
    assert!(!page.session.is_piloted() && !page.session.is_filling() && !page.session.sets_records());
    assert_eq!(page.session.speed, Speed::NORMAL);
}

#[test]
fn a_replay_plays_to_its_end_and_saves_nothing() {
    let mut page = Page::watching(finished_run());
    assert_eq!((page.status(), page.steps(), page.session.score()), (Running, 0, 0));
    for action in [Steer(0, Down), TogglePilot, Rewind] {
        assert_eq!(page.act(action), []);
    }
    assert_eq!(page.ticks(12), [Cue::Eat(1), Cue::Eat(2), Cue::Crash].map(Request::Sound));
    assert_eq!((page.status(), page.steps(), page.head()), (Ended, 10, Cell::new(6, 0)));
    assert_eq!(page.act(Primary), []);
    assert_eq!((page.status(), page.steps()), (Running, 0));
}

#[test]
fn a_replay_can_be_stepped_and_sought() {
    let mut page = Page::watching(finished_run());
    for (action, status, steps) in [
        (Steer(0, Left), Paused, 0),
        (Steer(0, Right), Paused, 1),
        (Seek(u32::MAX), Ended, 10),
        (Steer(0, Right), Ended, 10),
        (Seek(4), Paused, 4),
        (Steer(0, Left), Paused, 3),
        (TogglePause, Running, 3),
        (Seek(0), Running, 0),
    ] {
        page.act(action);
        assert_eq!((page.status(), page.steps()), (status, steps), "{action:?}");
    }
}

#[test]
fn the_replay_of_an_unfinished_run_stops_paused_and_plays_again_from_the_start() {
    let mut run = finished_run();
    run.rewind(4);
    let mut page = Page::watching(run);
    page.play_out();
    assert_eq!((page.status(), page.steps()), (Paused, 4));
    page.act(Primary);
    assert_eq!((page.status(), page.steps()), (Running, 0));
}

#[test]
fn a_ghost_keeps_step_touches_nothing_and_rewinds_with_the_player() {
    let mut page = Page::of(Page::ready("feed: 5,7 6,7 0,0").session.racing(vec![(None, finished_run())]));
    let ghost =
        |page: &Page| page.session.ghost().map(|ghost| (ghost.shown.steps(), ghost.shown.snakes()[0].head()));
    page.act(Primary);
    page.ticks(2);
    assert_eq!((ghost(&page), page.session.score()), (Some((3, Cell::new(6, 6))), 2));
    page.play_out();
    assert_eq!((page.steps(), ghost(&page)), (13, Some((10, Cell::new(6, 0)))));
    page.act(Rewind);
    assert_eq!((page.steps(), ghost(&page)), (7, Some((7, Cell::new(6, 2)))));
}

#[test]
fn every_speed_is_near_the_multiple_it_names() {
    for tick in [20, 135, 2000] {
        assert_eq!((Speed::NORMAL.period_ms(tick), Speed::NORMAL.steps_per_period(tick)), (tick, 1));
        for speed in Speed::ALL {
            let percent = 100 * tick * speed.steps_per_period(tick) / speed.period_ms(tick);
            let named = speed.times().map_or(50, |times| times * 100);
            assert!((named * 6 / 10..=named * 14 / 10).contains(&percent), "{speed:?} at {tick} ms");
        }
    }
}

#[test]
fn the_pilot_cannot_be_called_into_a_game_for_two() {
    let mut page = Page::running("players: 2");
    assert_eq!(page.act(TogglePilot), []);
    assert!(!page.session.is_piloted());
}
