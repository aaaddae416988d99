//! Listeners. Keys, swipes and gamepads all end in the same few actions.

mod gamepad;
mod keyboard;
mod touch;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, StorageEvent, UiEvent};

use super::state::State;
use crate::{
    browser::{audio, focus, listen as listen_to, page},
    grid::{Direction, Swerve},
    play::Action,
};

pub fn listen_to_player(state: State) {
    // Sound wakes first, so that the gesture which wakes it can be heard too.
    for gesture in ["keydown", "pointerdown", "pointerup"] {
        on(state, gesture, |state, _| wake_audio(state));
    }
    on(state, "keydown", keyboard::press);
    on(state, "click", let_go_of_clicked_control);
    touch::listen(state);
    gamepad::listen(state);
    on(state, "paste", State::paste_level);
    on(state, "dragover", |_, event| event.prevent_default());
    on(state, "drop", open_dropped_file);
}

pub fn listen_to_other_tabs(state: State) {
    on(state, "storage", |state, event| state.follow_other_tab(event.unchecked_ref::<StorageEvent>().key()));
}

pub fn listen_to_window(state: State) {
    // A tab that has played sound keeps its timers when hidden, and the snake would die unseen.
    on(state, "blur", |state, event| {
        if event.target().is_some_and(|target| !target.has_type::<web_sys::Node>()) {
            state.dispatch(Action::Pause);
        }
    });
    on(state, "visibilitychange", |state, _| {
        if document().hidden() {
            state.dispatch(Action::Pause);
        }
    });
    on(state, "pagehide", |state, _| state.dispatch(Action::Pause));
    on(state, "hashchange", |state, _| state.follow_address());
    on(state, "resize", |state, _| state.refit());

    if let Some(media) = page::media("(prefers-reduced-motion: reduce)") {
        let query = media.clone();
        let follow = move || state.system_reduces_motion.set(query.matches());
        follow();
        listen_to(&media, "change", Box::new(move |_| follow()));
    }
}

fn on(state: State, event: &'static str, handler: fn(State, &Event)) {
    listen_to(&window(), event, Box::new(move |event| handler(state, event)));
}

impl State {
    /// A direction from a key or a pad. With two-button steering, left and right are the snake's own.
    pub fn steer(self, player: usize, direction: Direction) {
        let is_relative =
            self.settings.read_untracked().two_buttons && !self.session.read_untracked().is_watching();
        self.dispatch(match direction {
            _ if !is_relative => Action::Steer(player, direction),
            Direction::Left => Action::Swerve(player, Swerve::Left),
            Direction::Right => Action::Swerve(player, Swerve::Right),
            Direction::Up | Direction::Down => Action::Swerve(player, Swerve::Straight),
        });
    }
}

/// A button that was clicked, not tabbed to, must not keep Space from the game.
fn let_go_of_clicked_control(state: State, event: &Event) {
    let is_by_pointer = event.unchecked_ref::<UiEvent>().detail() > 0;
    if is_by_pointer && state.is_game_in_front() && focus::focused("button, a").is_some() {
        focus::focus("#board");
    }
}

fn wake_audio(state: State) {
    if !state.settings.read_untracked().muted {
        audio::wake();
    }
}

fn open_dropped_file(state: State, event: &Event) {
    if let Some(file) =
        event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files()?.get(0))
    {
        event.prevent_default();
        state.open_file(file);
    }
}
