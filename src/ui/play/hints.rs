use leptos::prelude::*;

use crate::{
    app::play::screen::PlayModel,
    session::Status,
    ui::{
        state::{t, tr},
        widgets::LiveText,
    },
    words as w,
    words::Phrase,
};

/// What is special about this game, after how the run that is being watched ended.
#[component]
pub fn Introduction(model: Memo<PlayModel>) -> impl IntoView {
    let words =
        move || model.with(|model| Phrase::sentences([model.ending.clone(), model.introduction.clone()]));
    view! {
        <p class="introduction">
            <LiveText text=move || tr(words()) />
        </p>
    }
}

/// What to press now, on the device in hand.
#[component]
pub fn Hints(model: Memo<PlayModel>) -> impl IntoView {
    view! {
        <p class="hints">
            <Show when=move || model.read().phase.status == Status::Paused>
                <b>{t(w::PAUSED)}</b>
            </Show>
            <For each=move || model.read().hints.clone() key=Clone::clone let:hint>
                <span>
                    {(!hint.keys.is_empty()).then(|| view! { <kbd>{t(hint.keys)}</kbd> })} " " {t(hint.does)}
                </span>
            </For>
        </p>
    }
}
