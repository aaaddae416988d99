use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};

use super::{
    announcer::Announcer,
    board::{LiveBoard, theme_for},
    clock,
    dialogs::Dialogs,
    editor::EditorPage,
    input,
    notices::Notices,
    panels::{Dock, Side},
    scoreboard::Scoreboard,
    state::State,
    toolbar::{ModeButton, Toolbar},
    widgets::Fresh,
    words as w,
};
use crate::{
    browser::{offline, page},
    play::Status,
};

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
        w::language() as u32
    };
    view! {
        <Fresh key=language>
            <main>
                <h1 class="unseen">{w::SNAKE.get()}</h1>
                <Fresh key=move || state.dialog.read().is_some().into()>
                    {state.dialog.read_untracked().is_none().then(|| view! { <Notices /> })}
                </Fresh>
                <Fresh key=move || state.is_editing.get().into()>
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
    let size = move || state.session.read().game().board().size();
    let class = move || {
        let session = state.session.read();
        let has_result = session.status == Status::Ended && !session.is_watching();
        let has_pad = state.settings.read().shows_pad && !session.is_watching();
        String::from(if has_result {
            "game has-result"
        } else if has_pad {
            "game has-pad"
        } else {
            "game"
        })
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
    let theme =
        Memo::new(move |_| theme_for(state, state.session.read().game().setup().mode).name().to_owned());
    Effect::new(move || {
        state.settings.track();
        page::set_root_attribute("lang", w::language().tag());
        page::set_root_attribute("data-theme", &theme.get());
        page::set_root_attribute("data-motion", if state.reduces_motion() { "reduced" } else { "full" });
        document().set_title(w::SNAKE.get());
    });
}
