use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::{
    browser::{
        clock, focus,
        gamepad::{Gamepads, Press, connected},
        listen as listen_to,
    },
    grid::Direction,
    play::Action,
    ui::{
        dialogs::Dialog,
        state::{Device, State},
    },
};

/// Shorter than a frame, so that a quick tap is never missed.
const POLL_MS: u32 = 8;

/// Polls while a pad is connected, and only then.
pub fn listen(state: State) {
    let polling = StoredValue::new_local(None);
    let follow_connections = move || {
        let mut pads = Gamepads::default();
        let poll = move || pads.poll().into_iter().for_each(|(player, press)| handle(state, player, press));
        polling.set_value((!connected().is_empty()).then(|| Interval::new(POLL_MS, poll)));
    };
    follow_connections();
    listen_to(&window(), "gamepadconnected", Box::new(move |_| follow_connections()));
    listen_to(
        &window(),
        "gamepaddisconnected",
        Box::new(move |_| {
            if state.device.get_untracked() == Device::Gamepad {
                state.dispatch(Action::Pause);
                state.notice_device(Device::Keyboard);
            }
            follow_connections();
        }),
    );
}

fn handle(state: State, player: usize, press: Press) {
    state.notice_device(Device::Gamepad);
    super::wake_audio(state);
    let is_in_game = state.is_game_in_front();
    let has_ended = state.session.read_untracked().has_result();
    let has_just_ended = state.session.read_untracked().has_just_ended(clock::steady_ms());
    let scope = if state.dialog.read_untracked().is_some() { "dialog" } else { "main" };
    match (press, focus::focused_control()) {
        (Press::Steer(direction), _) if is_in_game && (!has_ended || has_just_ended) => {
            focus::focus("#board");
            state.steer(player, direction);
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
            state.dispatch(Action::Pause);
            focus::step(scope, press == Press::Next);
        }
        (Press::Accept, Some(control)) => control.click(),
        (Press::Accept | Press::Start, _) if is_in_game => state.dispatch(Action::Primary),
        (Press::Back, _) if is_in_game => state.dispatch(Action::Pause),
        (Press::Menu, _) if is_in_game => state.show(Dialog::Modes),
        (Press::Back | Press::Start | Press::Menu, _) => state.dialog.set(None),
        (Press::Accept, None) => {}
    }
}
