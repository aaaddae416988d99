//! The whole page at a glance.

use leptos::prelude::*;

use super::{
    context::{self, Later, Part, Screen, t, use_later_views, use_navigation},
    hooks,
    later::load_the_rest,
    screens::PlayScreen,
};
use crate::{browser::page, words as w};

/// Starts the game, for this crate's own binary: it needs this `index.html` and takes over the panic hook.
#[doc(hidden)]
pub fn mount() {
    page::report_panics();
    mount_to_body(App);
    page::end_loading();
}

#[component]
fn App() -> impl IntoView {
    // Each context may use those above it.
    context::provide_sweeper();
    context::provide_notices();
    context::provide_store();
    context::provide_settings();
    context::provide_language();
    context::provide_appearance();
    context::provide_controls();
    context::provide_records();
    context::provide_session();
    context::provide_navigation();
    context::provide_sharing();
    context::provide_later_views();

    // What the game's commands lead to.
    hooks::use_sound();
    hooks::use_saving();
    hooks::use_history();

    // What its actions come from.
    hooks::use_clock();
    hooks::use_keyboard();
    hooks::use_swipe();
    hooks::use_gamepad();
    hooks::use_pausing();

    // The page's surroundings.
    hooks::use_root_attributes();
    hooks::use_focus();
    hooks::use_other_tabs();

    load_the_rest();

    let (navigation, later) = (use_navigation(), use_later_views());
    let awaited = || view! { <p class="awaited">{t(w::LOADING)}</p> };
    view! {
        <main>
            <h1 class="unseen">{t(w::SNAKE)}</h1>
            <Show when=move || navigation.screen() != Screen::Play fallback=PlayScreen>
                <Show when=move || navigation.is_editing() && later.read().is_some() fallback=awaited>
                    <Later part=Part::Editor />
                </Show>
            </Show>
        </main>
        <Later part=Part::Dialogs />
    }
}
