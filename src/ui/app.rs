//! The whole page at a glance.

use super::{
    hooks,
    later::use_later_views,
    play::PlayScreen,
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

    // Functions that make the other screens and the dialogs, once those have been downloaded.
    let later = use_later_views();
    let screen = use_page().select(|page| page.screen);

    view! {
        <main>
            <h1 class="unseen">{t(w::SNAKE)}</h1>
            <Show when=move || screen.get() == Screen::Play>
                <PlayScreen>{move || later.get().map(|views| (views.trimmings)())}</PlayScreen>
            </Show>
            <Show when=move || screen.get() == Screen::Waiting>
                <WaitingScreen />
            </Show>
            {move || later.get().map(|views| (views.screens)())}
        </main>
        {move || later.get().map(|views| (views.dialogs)())}
    }
}
