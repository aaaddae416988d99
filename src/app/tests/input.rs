//! Where a key, a finger or a pad's button goes.

use super::tab::{CLASSIC, Tab};
use crate::{
    app::{
        board::fixed_parts::FixedParts,
        input::{
            fingers::Hold,
            gamepad::{Gamepad, Press},
            hold::{REPEAT_MS, Repeat},
            keyboard::{Focus, KeyPress},
            touch::{Pointer, Touch, Under},
        },
        navigation::Dialog,
        page::{Command, FocusMove, Region, Reply},
        play::Tick,
        settings::{SettingsEvent, ToggleSound},
    },
    grid::Direction,
    session::{Action, Status},
    store::{Binding, Outfit},
    words as w,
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
    assert_eq!(tab.send(Touch::Scroll(Under::Nothing)), []);
    assert_eq!(tab.send(Touch::Scroll(Under::Surface)), [Command::PreventDefault]);
    tab.send(Touch::Down(finger(1, 100, 300), Under::Control));
    tab.send(Touch::Move(finger(1, 100, 260)));
    assert_eq!(tab.send(Touch::Scroll(Under::Nothing)), [Command::PreventDefault]);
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
        Vec::from_iter(FixedParts::of(&tab).costumes.iter().map(|it| it.outfit)),
        [Outfit::Bare, Outfit::Flower]
    );
}

const CORRIDOR: &str = "tick: step/bump: on/goal: exit/>A......@/........./........./.........";

fn repeated(code: &str) -> KeyPress {
    KeyPress { code: code.into(), is_repeat: true, ..KeyPress::default() }
}

fn tap(tab: &mut Tab, x: i32, under: Under) -> bool {
    tab.send(Touch::Down(finger(1, x, 300), under));
    tab.send(Touch::Up(finger(1, x, 300)));
    !tab.send(Touch::Click(Focus::NoControl)).contains(&Command::PreventDefault)
}

#[test]
fn a_held_key_repeats_in_a_puzzle_but_not_on_into_the_attempt_before() {
    let mut tab = Tab::playing(CORRIDOR);
    (0..4).for_each(|_| _ = tab.send(repeated("ArrowRight")));
    assert_eq!(tab.steps(), 4);
    tab.press("KeyR");
    tab.press("ArrowRight");
    (0..3).for_each(|_| _ = tab.send(repeated("Backspace")));
    assert_eq!(tab.steps(), 0);

    let mut tab = Tab::at(CLASSIC);
    tab.send(repeated("ArrowUp"));
    assert_eq!(tab.steps(), 0);
}

#[test]
fn a_held_button_repeats_after_a_moment_and_lets_go_when_it_has_nothing_left_to_do() {
    let mut tab = Tab::playing(CORRIDOR);
    (0..3).for_each(|_| tab.step(Direction::Right));
    tab.send(Hold::Undo);
    let steps = [(); 7].map(|()| {
        tab.unix_ms += u64::from(REPEAT_MS);
        tab.send(Repeat);
        tab.steps()
    });
    assert_eq!((steps, tab.fingers.held), ([3, 3, 3, 2, 1, 0, 0], None));
}

#[test]
fn two_button_steering_by_touch_can_go_straight_on_in_a_puzzle() {
    let mut tab = Tab::playing(CORRIDOR);
    tab.settings.two_buttons = true;
    [640, 1200, 100].into_iter().for_each(|x| _ = tap(&mut tab, x, Under::Nothing));
    assert_eq!(tab.session.snake().head().to_string(), "3,1");
}

#[test]
fn the_second_tap_of_a_double_tap_does_nothing_in_the_dialog_that_the_first_has_opened() {
    for (later_ms, x, clicks) in [(150, 105, false), (150, 300, true), (900, 105, true)] {
        let mut tab = Tab::at(CLASSIC);
        assert!(tap(&mut tab, 100, Under::Control));
        tab.show(Dialog::Menu);
        tab.unix_ms += later_ms;
        assert_eq!(tap(&mut tab, x, Under::Control), clicks);
    }
}

#[test]
fn a_first_key_that_cannot_start_the_snake_is_answered() {
    let mut tab = Tab::at(CLASSIC);
    tab.press("ArrowLeft");
    assert_eq!(tab.told(), ["The snake can’t turn back."]);
    tab.press("ArrowUp");
    assert!(tab.told().is_empty());
}

#[test]
fn undo_and_hint_are_keys_like_any_other_and_a_refused_key_says_why() {
    let mut tab = Tab::playing(CORRIDOR);
    let key = |code: &str| KeyPress { code: code.into(), ..KeyPress::default() };
    tab.send(SettingsEvent::Bind(Binding::Restart, key("Backspace")));
    tab.send(SettingsEvent::Bind(Binding::Hint, key("KeyQ")));
    tab.reload();
    (0..2).for_each(|_| tab.step(Direction::Right));
    tab.press("KeyR");
    assert_eq!(tab.steps(), 1, "Undo has the key that New game had");
    tab.press("KeyH");
    assert!(tab.search.is_none());
    tab.press("KeyQ");
    assert!(tab.search.is_some());

    tab.send(SettingsEvent::Bind(Binding::Undo, key("Space")));
    assert_eq!(tab.told(), [w::KEY_IS_RESERVED.english()]);
}

#[test]
fn the_sound_button_offers_what_would_bring_sound_back() {
    let mut tab = Tab::at(CLASSIC);
    tab.send(SettingsEvent::SetVolume(0));
    assert_eq!(tab.sound_button(), w::UNMUTE);
    tab.send(ToggleSound);
    assert_eq!((tab.sound_button(), tab.settings.volume), (w::MUTE, 60));

    tab.send(Reply::SoundAwake(false));
    assert_eq!(tab.sound_button(), w::TAP_FOR_SOUND);
    assert!(tab.send(ToggleSound).contains(&Command::WakeSound) && !tab.settings.muted);
}
