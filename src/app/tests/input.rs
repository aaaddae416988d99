//! Where a key, a finger or a pad's button goes.

use super::tab::{CLASSIC, Tab};
use crate::{
    app::{
        board::setting::Setting,
        input::{
            gamepad::{Gamepad, Press},
            keyboard::{Focus, KeyPress},
            touch::{Pointer, Touch, Under},
        },
        navigation::Dialog,
        page::{Command, FocusMove, Region},
        play::Tick,
    },
    grid::Direction,
    session::{Action, Status},
    store::Outfit,
};

fn finger(id: i32, x: i32, y: i32) -> Pointer {
    Pointer { id, at: (x, y), is_mouse: false }
}

fn pad(tab: &mut Tab, press: Press) -> Vec<Command> {
    tab.send(Gamepad::Pressed { seat: 0, press, focus: Focus::NoControl })
}

fn heading(tab: &Tab, seat: usize) -> Direction {
    tab.session.game().snakes()[seat].heading()
}

#[test]
fn the_page_takes_only_the_keys_that_it_uses() {
    let is_taken = |tab: &mut Tab, key: KeyPress| tab.send(key).contains(&Command::PreventDefault);
    let key = |code: &str, focus| KeyPress { code: code.into(), focus, ..KeyPress::default() };
    let mut tab = Tab::at(CLASSIC);
    assert!(!is_taken(&mut tab, key("Space", Focus::Button)));
    assert!(!is_taken(&mut tab, key("ArrowUp", Focus::Input)));
    assert!(!is_taken(&mut tab, KeyPress { has_control: true, ..key("KeyR", Focus::NoControl) }));
    assert_eq!(tab.steps(), 0);
    assert!(is_taken(&mut tab, key("ArrowUp", Focus::Button)));
    tab.show(Dialog::Menu);
    assert!(!is_taken(&mut tab, key("ArrowLeft", Focus::NoControl)));
    assert_eq!((tab.steps(), tab.session.status), (1, Status::Paused));
}

#[test]
fn a_step_wakes_the_page_only_if_it_changes_more_than_the_board() {
    let mut tab = Tab::at(CLASSIC);
    tab.press("ArrowUp");
    let wakes = [(); 9].map(|()| {
        tab.unix_ms += 135;
        tab.browser.set_clock(tab.unix_ms, 0);
        tab.page.update(Tick).wakes_page
    });
    assert_eq!((wakes.iter().filter(|&&wakes| wakes).count(), tab.session.has_result()), (1, true));
}

#[test]
fn a_key_never_sets_the_clock_anew() {
    let mut tab = Tab::at(CLASSIC);
    tab.press("ArrowUp");
    let timer = tab.timer().unwrap();
    tab.press("ArrowRight");
    tab.tick();
    assert_eq!(tab.timer(), Some(timer));
}

#[test]
fn each_half_of_the_screen_steers_its_own_player() {
    let mut tab = Tab::playing("players: 2");
    tab.act(Action::Confirm);
    (0..3).for_each(|_| tab.tick());
    tab.send(Touch::Down(finger(1, 100, 300), Under::Nothing));
    tab.send(Touch::Down(finger(2, 1000, 300), Under::Nothing));
    tab.send(Touch::Move(finger(1, 100, 340)));
    tab.send(Touch::Move(finger(2, 1000, 260)));
    tab.tick();
    assert_eq!([heading(&tab, 0), heading(&tab, 1)], [Direction::Down, Direction::Up]);
}

#[test]
fn a_swipe_neither_scrolls_nor_clicks_the_button_that_it_began_on() {
    let mut tab = Tab::at(CLASSIC);
    assert_eq!(tab.send(Touch::Scroll), []);
    tab.send(Touch::Down(finger(1, 100, 300), Under::Control));
    tab.send(Touch::Move(finger(1, 100, 260)));
    assert_eq!(tab.send(Touch::Scroll), [Command::PreventDefault]);
    tab.send(Touch::Up(finger(1, 100, 260)));
    assert_eq!(tab.send(Touch::Click(Focus::NoControl)), [Command::PreventDefault]);
}

#[test]
fn a_pad_plays_and_works_the_menu_and_losing_it_pauses() {
    let mut tab = Tab::at(CLASSIC);
    pad(&mut tab, Press::Menu);
    let step_down = Command::Focus(FocusMove::Step { within: Region::Dialog, is_forward: true });
    assert!(pad(&mut tab, Press::Steer(Direction::Down)).contains(&step_down));
    pad(&mut tab, Press::Back);
    pad(&mut tab, Press::Steer(Direction::Down));
    assert_eq!((tab.dialog(), heading(&tab, 0)), (None, Direction::Down));
    tab.send(Gamepad::Disconnected);
    assert_eq!(tab.session.status, Status::Paused);
}

#[test]
fn the_page_tells_of_the_seat_that_is_this_devices() {
    let mut tab = Tab::playing("players: 2/........../.>A......./........../......*B<./..........");
    tab.session.seat = 1;
    tab.act(Action::Confirm);
    (0..4).for_each(|_| tab.tick());
    assert_eq!((tab.scores().score, tab.session.game().snakes()[0].score()), (1, 0));
    tab.settings.outfit = Outfit::Flower;
    assert_eq!(
        Vec::from_iter(Setting::of(&tab).costumes.iter().map(|it| it.outfit)),
        [Outfit::Bare, Outfit::Flower]
    );
}
