use gloo_timers::callback::Interval;
use leptos::{ev, prelude::*};

use super::listen::listen;
use crate::{
    app::{history::Dialog, keys, view::hints::Device},
    browser::{
        audio, clock, focus,
        gamepad::{self, Gamepads, Press},
    },
    grid::Direction,
    play::{Action, Session},
    ui::context::{use_controls, use_navigation, use_session, use_settings},
};

/// Shorter than a frame, so that a quick tap is never missed.
const POLL_MS: u32 = 8;

/// Polls while a pad is connected, and only then. A pad steers the snake, and works the menus too.
pub fn use_gamepad() {
    let (session, navigation, controls, settings) =
        (use_session(), use_navigation(), use_controls(), use_settings());

    let handle = move |seat: usize, press: Press| {
        controls.note_device(Device::Gamepad);
        audio::wake();
        let (is_in_game, has_dialog) = (navigation.is_game_in_front(), navigation.dialog().is_some());
        let is_reading_result =
            session.with(|session| session.has_result() && !session.has_just_ended(clock::steady_ms()));
        let scope = if has_dialog { "dialog" } else { "main" };
        match (press, focus::focused_control()) {
            (Press::Steer(direction), _) if is_in_game && !is_reading_result => {
                focus::focus("#board");
                let steer = |session: &Session| {
                    settings.with(|settings| keys::steer(seat, direction, settings, session))
                };
                session.dispatch(session.with(steer));
            }
            (Press::Steer(direction), control) if is_in_game => {
                focus::step(
                    ".result",
                    control.is_none() || matches!(direction, Direction::Right | Direction::Down),
                );
            }
            (Press::Steer(direction), _) => {
                let (across, down) = direction.offset();
                if across == 0 || !focus::adjust(across.into()) {
                    focus::step(scope, across + down > 0);
                }
            }
            (Press::Previous | Press::Next, _) => {
                session.dispatch(Action::Pause);
                focus::step(scope, press == Press::Next);
            }
            (Press::Accept, Some(control)) => control.click(),
            (Press::Accept | Press::Start, _) if is_in_game => session.dispatch(Action::Primary),
            (Press::Back, _) if is_in_game && session.with(Session::can_undo) => {
                session.dispatch(Action::Undo(1))
            }
            (Press::Back, _) if is_in_game => session.dispatch(Action::Pause),
            (Press::Menu, _) if !has_dialog => navigation.show(Dialog::Menu),
            (Press::Back, _) => navigation.back(),
            (Press::Start | Press::Menu, _) => navigation.close(),
            (Press::Accept, None) => {}
        }
    };

    let is_connected = RwSignal::new(!gamepad::connected().is_empty());
    listen(ev::gamepadconnected, move |_| is_connected.set(true));
    listen(ev::gamepaddisconnected, move |_| {
        if controls.device() == Device::Gamepad {
            session.dispatch(Action::Pause);
            controls.note_device(Device::Keyboard);
        }
        is_connected.set(!gamepad::connected().is_empty());
    });

    Effect::new(move |_| {
        let mut pads = Gamepads::default();
        let poll = move || {
            // Chromium reports pads to a window that is only visible, while they are meant for another.
            for (seat, press) in pads.poll().into_iter().filter(|_| focus::is_window_focused()) {
                untrack(|| handle(seat, press));
            }
        };
        is_connected.get().then(|| Interval::new(POLL_MS, poll))
    });
}
