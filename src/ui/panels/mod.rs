//! What stands beside the board. None of it ever covers the board.

mod about;
mod hints;
mod pad;
mod result;
mod transport;

use leptos::prelude::*;

use super::{
    icons,
    state::State,
    widgets::{Button, Fresh, While},
    words as w,
};
use crate::{browser::offline, formats::Route, play::Status};

/// One line under the board: what to press, or the controls of a replay.
#[component]
pub fn Dock() -> impl IntoView {
    let state = State::get();
    let session = state.session;
    let is_checking = move || state.checking.read().is_some();
    let shows = move || match session.read() {
        _ if is_checking() => 0,
        session if session.is_watching() => 1,
        session if session.is_piloted() && session.is_mid_run() => 2,
        _ => 3,
    };
    let offers_continue =
        move || state.can_continue.get() && session.read().status == Status::Ready && !is_checking();
    let offers_update = move || state.has_update.get() && !session.read().is_mid_run();
    view! {
        <div class="dock">
            <Fresh key=shows>
                {match shows() {
                    0 => view! { <Checking /> }.into_any(),
                    1 => view! { <transport::Transport /> }.into_any(),
                    2 => view! { <transport::PilotControls /> }.into_any(),
                    _ => view! { <hints::Hints /> }.into_any(),
                }}
            </Fresh>
            <While when=offers_continue>
                <Button label=w::CONTINUE.get() icon=icons::PLAY on_press=move || state.continue_run() />
            </While>
            <While when=move || session.read().origin == Route::Try>
                <Button label=w::BACK_TO_EDITOR.get() icon=icons::PENCIL on_press=move || state.go(Route::Edit) />
            </While>
            <While when=offers_update>
                <Button label=w::UPDATE.get() on_press=|| leptos::task::spawn_local(async { offline::update().await; }) />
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
    let has_result =
        Memo::new(move |_| session.with(|session| session.status == Status::Ended && !session.is_watching()));
    let has_pad =
        move || state.settings.read().shows_pad && !has_result.get() && !session.read().is_watching();
    // A seek changes the epoch too, but not what there is to say about the game.
    let game = move || {
        session
            .with(|session| if session.is_watching() { session.game().seed() as u32 } else { session.epoch })
    };
    view! {
        <div class="side">
            <Fresh key=game>
                <While when=move || has_result.get()><result::Result /></While>
                <While when=has_pad><pad::Pads /></While>
                <While when=move || !has_result.get() && !has_pad()><about::About /></While>
            </Fresh>
        </div>
    }
}
