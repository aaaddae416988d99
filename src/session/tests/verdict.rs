use super::Page;
use crate::{
    grid::{Cell, Direction::*},
    session::{Action, Request, Status, Verdict, verdict::Trap},
};

fn crashed(description: &str) -> Page {
    let mut page = Page::running(description);
    page.play_out();
    page
}

fn verdict(page: &Page) -> &Verdict {
    page.session.verdict.as_ref().unwrap()
}

#[test]
fn the_first_key_that_would_have_saved_the_snake_is_timed() {
    let mut page = crashed("start: 10,0");
    page.now += 40;
    page.press(&[Up, Left, Right]);
    assert_eq!(verdict(&page).late_key, None);
    page.press(&[Down]);
    page.now += 40;
    page.press(&[Down]);
    assert_eq!((verdict(&page).late_key, verdict(&page).trap), (Some((Down, 40)), None));
}

#[test]
fn a_key_is_not_late_long_after_the_crash_or_without_a_clock() {
    let mut slow = crashed("");
    slow.now += 301;
    slow.press(&[Up]);
    let mut clockless = Page::ready("tick: step\nstart: 16,7");
    clockless.press(&[Right, Up]);
    assert_eq!([verdict(&slow).late_key, verdict(&clockless).late_key], [None; 2]);
}

/// A turn to the left leads into the first column, which the body shuts off.
fn beside_a_pocket(top_row: &str) -> Page {
    Page::ready(&format!("tick: step\n{top_row}\n.v.......\n.v.......\n.A......*"))
}

#[test]
fn the_turn_that_shut_the_snake_in_is_found() {
    let mut page = beside_a_pocket(".v<<<<<<<");
    page.press(&[Left, Up, Up, Up, Up]);
    let trap = Trap { from: Cell::new(1, 3), direction: Left, steps_ago: 4 };
    assert_eq!((verdict(&page).trap, verdict(&page).rewind_to), (Some(trap), Some(0)));
}

#[test]
fn a_pocket_that_the_tail_opens_in_time_is_no_trap() {
    let mut page = beside_a_pocket(".v<<.....");
    page.press(&[Left, Up, Up, Up, Up]);
    assert_eq!(verdict(&page).trap, None);
}

#[test]
fn rewinding_resumes_before_the_mistake_as_practice() {
    let mut page = crashed("");
    assert_eq!(page.act(Action::Rewind), [Request::Branch]);
    assert_eq!((page.status(), page.steps(), page.head()), (Status::Paused, 7, Cell::new(11, 7)));
    assert!(!page.session.sets_records() && page.session.jumps == 1);
    page.press(&[Up]);
    assert_eq!((page.headings(), page.steps()), ([Up], 8));
}

#[test]
fn a_win_or_a_round_for_two_cannot_be_rewound() {
    for description in ["goal: 1\nfeed: 5,7", "players: 2"] {
        let mut page = crashed(description);
        assert_eq!((page.act(Action::Rewind), page.status()), (vec![], Status::Ended));
    }
}
