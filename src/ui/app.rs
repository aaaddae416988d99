use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};

use super::{
    announcer::Announcer,
    board::{LiveBoard, theme_for},
    clock,
    dialogs::Dialogs,
    editor::EditorPage,
    flow::{Edition, Fresh, While},
    input,
    navigation::focus_board_if_nothing_is,
    notices::Notices,
    panels::{Dock, Side},
    scoreboard::Scoreboard,
    state::State,
    toolbar::{ModeButton, Toolbar},
    words as w,
};
use crate::browser::{offline, page};

#[component]
pub fn App() -> impl IntoView {
    let state = State::provide();
    state.follow_address();
    clock::drive(state);
    input::listen(state);
    dress_page(state);
    spawn_local(async move {
        offline::register(Rc::new(move || state.has_update.set(true))).await;
    });

    // Text is read once, as a view is made, so a change of language makes the views again.
    let language = move || {
        state.settings.track();
        w::language()
    };
    view! {
        <Fresh key=language>
            <main>
                <h1 class="unseen">{w::SNAKE.get()}</h1>
                <While when=move || state.dialog.read().is_none()>
                    <Notices />
                </While>
                <Fresh key=move || state.is_editing.get()>
                    {if state.is_editing.get_untracked() { view! { <EditorPage /> }.into_any() } else { view! { <GamePage /> }.into_any() }}
                </Fresh>
            </main>
            <Dialogs />
        </Fresh>
    }
}

#[component]
fn GamePage() -> impl IntoView {
    let state = State::get();
    // Keys need no focus, but a screen reader passes them on only from the board.
    request_animation_frame(focus_board_if_nothing_is);
    let size = move || state.session.glance().game().board().size();
    let class = move || {
        let result = if state.session.glance().has_result() { " has-result" } else { "" };
        ["game", result, if state.shows_pad() { " has-pad" } else { "" }].concat()
    };
    view! {
        <div class=class style=("--ratio", move || format!("{} / {}", size().width, size().height))>
            <header>
                <Scoreboard />
                <ModeButton />
                <Toolbar />
            </header>
            <div class="stage">
                <LiveBoard />
            </div>
            <Dock />
            <Side />
            <Announcer />
        </div>
    }
}

/// Keeps the root element's language, theme and motion in step with the settings.
fn dress_page(state: State) {
    let mode = move || {
        if state.is_editing.get() {
            state.editor.read().mode()
        } else {
            state.session.glance().game().setup().mode
        }
    };
    let theme = Edition::from(move || theme_for(state, mode()));
    Effect::new(move || {
        state.settings.track();
        theme.follow();
        page::set_root_attribute("lang", w::language().tag());
        page::set_root_attribute("data-theme", untrack(|| theme_for(state, mode())).name());
        page::set_root_attribute("data-motion", if state.reduces_motion() { "reduced" } else { "full" });
        document().set_title(w::SNAKE.get());
    });
}
