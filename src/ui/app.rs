//! The whole page at a glance.

use super::{
    hooks,
    later::use_later_views,
    play::PlayScreen,
    rooms::use_lobby,
    state::{provide_page, t, use_page},
    waiting::WaitingScreen,
};
use crate::{app::page::Screen, browser::page, words as w};
use leptos::prelude::*;

/// Starts the game, for this crate's own binary: it needs this `index.html` and takes over the panic hook.
#[doc(hidden)]
pub fn mount() {
    page::report_panics();
    mount_to_body(App);
    page::end_loading();
}

#[component]
fn App() -> impl IntoView {
    provide_page();

    // Where events come from.
    hooks::use_clock();
    hooks::use_keyboard();
    hooks::use_touch();
    hooks::use_gamepad();
    hooks::use_window();

    // The attributes of <html> and the focus, which are in no view.
    hooks::use_root_attributes();
    hooks::use_focus();

    // Functions that make the editor, the dialogs and the lobby, once those have been downloaded.
    let later = use_later_views();
    let lobby = use_lobby();
    let screen = use_page().select(|page| page.screen);
    let editor = Memo::new(move |_| later.read().is_some() && screen.get() == Screen::Editor);

    view! {
        <main>
            <h1 class="unseen">{t(w::SNAKE)}</h1>
            <Show when=move || screen.get() == Screen::Play>
                <PlayScreen>{move || later.get().map(|views| (views.scenery)())}</PlayScreen>
            </Show>
            <Show when=move || screen.get() == Screen::Waiting>
                <WaitingScreen />
            </Show>
            <Show when=move || editor.get()>{later.get().map(|views| (views.editor)())}</Show>
            <Show when=move || screen.get() == Screen::Lobby>{lobby.get().map(|lobby| lobby())}</Show>
        </main>
        {move || later.get().map(|views| (views.dialogs)())}
    }
}
