use crate::{
    app::{input::hints::Hint, play::screen::PlayModel},
    session::Status,
    ui::{
        state::{t, tr},
        widgets::LiveText,
    },
    words as w,
    words::Phrase,
};
use leptos::prelude::*;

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
    let hint = |hint: Hint| {
        view! {
            <span>
                {(!hint.keys.is_empty()).then(|| view! { <kbd>{t(hint.keys)}</kbd> })} " " {t(hint.does)}
            </span>
        }
    };
    view! {
        <p class="hints">
            <Show when=move || model.read().phase.status == Status::Paused>
                <b>{t(w::PAUSED)}</b>
            </Show>
            {move || model.get().hints.into_iter().map(hint).collect_view()}
        </p>
    }
}
