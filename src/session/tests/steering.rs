//! No dropped key, and no death by a fast double turn.

use super::Page;
use crate::{
    game::{Cause, Run},
    grid::{Cell, Direction::*, Swerve},
    session::{Action, Request, Speed, Status},
    testing::seeded,
};
use proptest::{collection::vec, prelude::*, sample::select};

#[test]
fn turns_within_one_tick_happen_in_order() {
    for (keys, headings) in [
        (&[Up, Left][..], [Up, Left, Left, Left]),
        (&[Down, Right], [Down, Right, Right, Right]),
        (&[Down, Left, Up], [Down, Left, Up, Up]),
        (&[Up, Right, Down, Left, Up, Right, Down, Left, Up, Right], [Up, Right, Down, Down]),
    ] {
        let mut page = Page::running("feed: 0,0");
        page.press(keys);
        assert_eq!((page.headings(), page.steps()), (headings, 4), "{keys:?}");
        assert_eq!(page.status(), Status::Running);
    }
}

#[test]
fn a_repeat_or_a_reversal_of_the_last_turn_takes_no_place_in_the_queue() {
    let mut page = Page::running("");
    page.press(&[Left, Right, Right, Right, Up, Up, Down, Left]);
    assert_eq!(page.session.gaze(0), Some(Up), "the eyes answer before the step");
    assert_eq!(page.headings(), [Up, Left, Left]);
}

#[test]
fn a_key_just_before_a_tick_counts_on_it() {
    let mut page = Page::running("");
    page.now += 134;
    page.press(&[Up]);
    page.act(Action::Tick);
    assert_eq!(page.head(), Cell::new(4, 6));
}

#[test]
fn in_a_game_for_one_either_set_of_keys_steers() {
    let mut page = Page::running("rivals: 1");
    page.act(Action::Steer(1, Down));
    assert_eq!(page.headings(), [Down]);
}

#[test]
fn two_buttons_turn_from_the_last_turn_queued() {
    let mut page = Page::running("");
    for swerve in [Swerve::Left, Swerve::Left, Swerve::Right] {
        page.act(Action::Swerve(0, swerve));
    }
    assert_eq!(page.headings(), [Up, Left, Up]);
}

#[test]
fn grace_waits_one_tick_that_is_not_a_step() {
    let mut page = Page::running("start: 16,7");
    page.ticks(1);
    assert!(page.session.is_bracing());
    assert_eq!((page.steps(), page.session.game().elapsed_ms()), (0, 0));
    page.ticks(1);
    assert_eq!((page.status(), page.steps()), (Status::Ended, 1));
}

#[test]
fn grace_takes_a_saving_turn_each_time() {
    let mut page = Page::running("start: 16,1\nfeed: 0,9");
    for turn in [Up, Left] {
        page.ticks(1);
        assert!(page.session.is_bracing());
        page.press(&[turn]);
        page.ticks(1);
    }
    assert_eq!((page.status(), page.head()), (Status::Running, Cell::new(15, 0)));
}

#[test]
fn during_grace_a_useless_key_does_not_crowd_out_the_saving_one() {
    let mut page = Page::running("start: 16,0");
    page.ticks(1);
    page.press(&[Up, Left, Down, Left]);
    assert_eq!((page.headings(), page.status()), ([Down, Left], Status::Running));
}

#[test]
fn a_fatal_turn_can_be_taken_back_during_grace_and_stands_if_it_is_not() {
    for (keys, heading, status) in
        [(&[Right][..], Right, Status::Running), (&[Down], Down, Status::Running), (&[], Up, Status::Ended)]
    {
        let mut page = Page::running("start: 4,0");
        page.press(&[Up, Left]);
        page.ticks(1);
        page.press(keys);
        assert_eq!((page.headings(), page.status()), ([heading], status));
    }
}

#[test]
fn there_is_no_grace_when_it_is_off_or_the_snake_has_company() {
    for keys in ["grace: off", "rivals: 1"] {
        let mut page = Page::running(&format!("start: 16,7\n{keys}"));
        page.ticks(1);
        assert_eq!(page.session.game().snakes()[0].crash(), Some(Cause::Edge), "{keys}");
    }
}

#[test]
fn a_flip_empties_the_queue_and_waits_one_tick() {
    let mut page = Page::running("flip: on\nfeed: 4,6 0,0");
    page.press(&[Up, Right, Down]);
    assert_eq!((page.headings(), page.steps()), ([Left, Left], 1));
    assert_eq!((page.headings(), page.head()), ([Left], Cell::new(1, 7)));
}

#[test]
fn a_key_during_the_wait_of_a_flip_steers_the_new_head() {
    let mut page = Page::running("flip: on\nfeed: 5,7 0,0");
    page.ticks(1);
    page.press(&[Right, Down]);
    assert_eq!(page.headings(), [Left, Down]);
}

#[test]
fn without_a_clock_each_press_is_one_step_and_a_reversal_none() {
    let mut page = Page::ready("tick: step\nfeed: 0,0");
    assert_eq!(page.press(&[Left, Right, Right, Left, Up]), [Request::Save; 3]);
    page.ticks(3);
    assert_eq!((page.steps(), page.head(), page.session.period_ms()), (3, Cell::new(6, 6), None));

    page.act(Action::Pause);
    page.press(&[Up]);
    assert_eq!((page.status(), page.steps()), (Status::Running, 4));
}

#[test]
fn without_a_clock_there_is_no_grace_and_no_wait_after_a_flip() {
    let mut page = Page::ready("tick: step\nflip: on\nfeed: 5,7 0,0");
    page.press(&[Right, Left, Left, Left]);
    assert_eq!((page.status(), page.steps()), (Status::Ended, 4));
}

fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;

    let others =
        [Primary, Confirm, TogglePause, Pause, Restart, Seek(3), TogglePilot, PractiseEndgame, Rewind];
    prop_oneof![
        6 => Just(Tick),
        3 => (0..4usize, select(&[Up, Right, Down, Left][..])).prop_map(|(player, way)| Steer(player, way)),
        1 => (0..4usize, select(&crate::grid::Swerve::ALL[..])).prop_map(|(player, way)| Swerve(player, way)),
        2 => select(others.to_vec()),
        1 => select(&Speed::ALL[..]).prop_map(SetSpeed),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_actions_leave_a_session_that_is_consistent(
        keys in select(&["", "flip: on\nfoods: 9", "tick: step", "players: 2\nrivals: 1", "pilot: on\ngoal: 3"][..]),
        actions in vec(any_action(), 0..150),
    ) {
        let mut page = Page::ready(&format!("board: 6x6\n{keys}"));
        for action in actions {
            page.act(action);
            prop_assert_eq!(page.status() == Status::Ended, page.session.game().outcome().is_some());
            prop_assert!(page.status() != Status::Ready || page.steps() == 0);
            prop_assert!(!page.session.is_piloted() || !page.session.sets_records());
        }
        let replayed = Run::verify(&page.session.run.watch_fragment()).unwrap();
        prop_assert_eq!(replayed.game().to_string(), page.session.game().to_string());
    }
}
