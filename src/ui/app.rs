use leptos::prelude::*;

use super::{
    announcer::Announcer,
    board::{LiveBoard, theme_for},
    dialogs::Dialogs,
    editor::EditorPage,
    flow::{Fresh, While},
    navigation::focus_board_if_nothing_is,
    notices::Notices,
    panels::{Dock, Side},
    scoreboard::Scoreboard,
    state::State,
    toolbar::{ModeButton, Toolbar},
    words as w,
};
use crate::{browser::page, shapes::ratio};

/// How much of the game's page has been made, while it starts.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stage {
    Frame,
    Header,
    Panels,
    Board,
}

#[component]
pub fn App(state: State, stage: RwSignal<Stage>) -> impl IntoView {
    provide_context(state);
    dress_page(state);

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
                    {if state.is_editing.get_untracked() { view! { <EditorPage /> }.into_any() } else { view! { <GamePage stage=stage /> }.into_any() }}
                </Fresh>
            </main>
            <Dialogs />
        </Fresh>
    }
}

#[component]
fn GamePage(stage: RwSignal<Stage>) -> impl IntoView {
    let state = State::get();
    // Keys need no focus, but a screen reader passes them on only from the board.
    request_animation_frame(focus_board_if_nothing_is);
    let size = move || state.session.glance().game().board().size();
    let class = move || {
        let result = if state.session.glance().has_result() { " has-result" } else { "" };
        ["game", result, if state.shows_pad() { " has-pad" } else { "" }].concat()
    };
    let reached = move |part: Stage| move || stage.get() >= part;
    view! {
        <div class=class style=("--ratio", move || ratio(size()))>
            <header>
                <While when=reached(Stage::Header)><Scoreboard /> <ModeButton /> <Toolbar /></While>
            </header>
            <div class="stage">
                <While when=reached(Stage::Board)><LiveBoard /></While>
            </div>
            <While when=reached(Stage::Panels)><Dock /> <Side /> <Announcer /></While>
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
    let theme = Memo::new(move |_| theme_for(state, mode()));
    Effect::new(move || {
        state.settings.track();
        page::set_root_attribute("lang", w::language().tag());
        page::set_root_attribute("data-theme", theme.get().name());
        page::set_root_attribute("data-motion", if state.reduces_motion() { "reduced" } else { "full" });
        document().set_title(w::SNAKE.get());
    });
}
