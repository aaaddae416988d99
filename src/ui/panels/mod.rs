//! What stands beside the board. None of it ever covers the board.

mod about;
mod hints;
mod pad;
mod result;
mod transport;

use leptos::prelude::*;

use super::{
    flow::{Fresh, While},
    icons,
    state::State,
    widgets::Button,
    words as w,
};
use crate::{browser::offline, formats::Route, play::Status};

#[derive(PartialEq)]
enum Docked {
    Progress,
    Transport,
    PilotControls,
    Hints,
}

/// One line under the board: what to press, or the controls of a replay.
#[component]
pub fn Dock() -> impl IntoView {
    let state = State::get();
    let session = state.session;
    let is_checking = move || state.checking.read().is_some();
    let shows = move || match session.glance() {
        _ if is_checking() => Docked::Progress,
        session if session.is_watching() => Docked::Transport,
        session if session.is_piloted() && session.is_mid_run() => Docked::PilotControls,
        _ => Docked::Hints,
    };
    let offers_continue =
        move || state.can_continue.get() && session.glance().status == Status::Ready && !is_checking();
    let offers_update = move || state.has_update.get() && !session.glance().is_mid_run();
    view! {
        <div class="dock">
            <Fresh key=shows>
                {match shows() {
                    Docked::Progress => view! { <Checking /> }.into_any(),
                    Docked::Transport => view! { <transport::Transport /> }.into_any(),
                    Docked::PilotControls => view! { <transport::PilotControls /> }.into_any(),
                    Docked::Hints => view! { <hints::Hints /> }.into_any(),
                }}
            </Fresh>
            <While when=offers_continue>
                <Button label=w::CONTINUE icon=icons::PLAY on_press=move || state.continue_run() />
            </While>
            <While when=move || session.glance().origin == Route::Try>
                <Button label=w::BACK_TO_EDITOR icon=icons::PENCIL on_press=move || state.go(Route::Edit) />
            </While>
            <While when=offers_update>
                <Button label=w::UPDATE on_press=|| leptos::task::spawn_local(async { offline::update().await; }) />
            </While>
        </div>
    }
}

#[component]
fn Checking() -> impl IntoView {
    let percent = move || State::get().checking.get().unwrap_or(100).to_string();
    view! {
        <label class="checking">
            {w::CHECKING.get()} <progress max="100" value=percent />
        </label>
    }
}

/// The result of a game; until then the pad, or what this game's rules are.
#[component]
pub fn Side() -> impl IntoView {
    let state = State::get();
    let session = state.session;
    let has_result = move || session.glance().has_result();
    view! {
        <div class="side">
            <Fresh key=move || session.glance().epoch.session>
                <While when=has_result><result::ResultPanel /></While>
                <While when=move || !has_result() && state.shows_pad()><pad::Pads /></While>
                <While when=move || !has_result() && !state.shows_pad()><about::About /></While>
            </Fresh>
        </div>
    }
}
