use leptos::prelude::*;
use web_sys::Event;

use crate::{
    browser::{focus, keyboard::KeyPress},
    play::Action,
    store::Binding,
    ui::state::{Device, State},
};

pub fn press(state: State, event: &Event) {
    let Some(key) = KeyPress::of(event) else { return };
    if state.is_editing.get_untracked() {
        return state.editor_shortcut(&key, event);
    }
    let is_for_input = focus::focused("input").is_some() && key.code != "Space";
    if !state.is_game_in_front() || key.has_control || key.has_alt || is_for_input {
        return;
    }
    let is_on = |control| focus::focused(control).is_some();
    let is_watching = state.session.read_untracked().is_watching();
    let binding = state.settings.read_untracked().binding(&key.code, &key.letter);
    let action = match (binding, key.code.as_str()) {
        (Some(Binding::Steer(player, direction)), _) => Action::Steer(player, direction),
        (Some(Binding::Pause), _) | (_, "Escape") => Action::TogglePause,
        (Some(Binding::Restart), _) => Action::Restart,
        (_, "Space") if !is_on("button, a") => Action::Primary,
        (_, "Enter" | "NumpadEnter") if !is_on("button, a") => Action::Confirm,
        (_, "Home") if is_watching => Action::Seek(0),
        (_, "End") if is_watching => Action::Seek(u32::MAX),
        _ => return,
    };
    // A held key must not scroll the page either.
    event.prevent_default();
    state.notice_device(Device::Keyboard);
    match action {
        Action::Steer(player, direction) if !key.is_repeat || is_watching => {
            // A player who steers has come back from whatever control they had tabbed to.
            if is_on("button, a") {
                focus::focus("#board");
            }
            state.steer(player, direction);
        }
        _ if key.is_repeat => {}
        _ => state.dispatch(action),
    }
}
