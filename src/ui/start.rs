//! Starts the page. A browser compiles each function when it is first called, which makes the first
//! run of everything slow. So it is done in parts, and the browser gets a turn between them.

use std::rc::Rc;

use leptos::prelude::*;

use super::{
    app::{App, Stage},
    clock, input,
    navigation::focus_board_if_nothing_is,
    state::State,
};
use crate::browser::{clock::next_task, offline, page};

pub async fn start() {
    let state = State::new();
    next_task().await;
    state.read_storage();
    input::listen_to_other_tabs(state);
    next_task().await;
    state.follow_address();
    input::listen_to_window(state);
    next_task().await;

    let stage = RwSignal::new(Stage::Frame);
    mount_to_body(move || view! { <App state=state stage=stage /> });
    for next in [Stage::Header, Stage::Panels, Stage::Board] {
        next_task().await;
        stage.set(next);
    }
    // Nothing may move before the board can be seen.
    clock::drive(state);
    input::listen_to_player(state);
    page::end_loading();
    request_animation_frame(focus_board_if_nothing_is);

    next_task().await;
    offline::register(Rc::new(move || state.has_update.set(true))).await;
}
