//! What wakes the whole page, and what wakes the snake alone.

use super::Page;
use crate::{
    grid::Direction,
    play::{Action, Standing},
};

fn stands(page: &mut Page, action: Action) -> bool {
    let before = Standing::of(&page.session);
    page.act(action);
    Standing::of(&page.session) == before
}

#[test]
fn a_plain_step_and_a_turn_leave_it_alone() {
    let mut page = Page::running("feed: 0,0");
    for action in [Action::Tick, Action::Steer(0, Direction::Up), Action::Tick] {
        assert!(stands(&mut page, action), "{action:?}");
    }
    assert_eq!(page.steps(), 2);
}

#[test]
fn the_controls_change_it() {
    let mut page = Page::ready("feed: 0,0");
    for action in [Action::Confirm, Action::Pause, Action::Confirm, Action::TogglePilot] {
        assert!(!stands(&mut page, action), "{action:?}");
    }
}

#[test]
fn so_does_a_step_that_changes_more_than_where_the_snake_is() {
    // With the plain steps that come first.
    let cases = [
        ("a meal", "feed: 6,7", 1),
        ("food that flees", "feed: 10,2\nflee: on", 2),
        ("poison", "..........\n>>>>>A.!..\n..........\n*.........", 1),
        ("a crash", "start: 15,7\ngrace: off\nfeed: 0,0", 1),
    ];
    for (what, description, plain_steps) in cases {
        let mut page = Page::running(description);
        let standing = (0..10).take_while(|_| stands(&mut page, Action::Tick)).count();
        assert_eq!(standing, plain_steps, "{what}");
    }
}

#[test]
fn so_does_growth_that_was_owed() {
    let mut page = Page::running("feed: 5,7 0,0\ngrow: 3");
    assert_eq!([(); 4].map(|()| stands(&mut page, Action::Tick)), [false, false, false, true]);
}
