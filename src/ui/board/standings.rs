use super::Portrait;
use crate::{
    app::play::scores::Scores,
    ui::{
        state::{t, tr},
        widgets::LiveText,
    },
    words as w,
};
use leptos::prelude::*;

/// Each snake's figure, beside its head.
#[component]
pub fn Standings(scores: Signal<Scores>) -> impl IntoView {
    let count = move || scores.read().standings.len();
    view! {
        <div class="standings">
            <For each=move || 0..count() key=|place| *place let:place>
                <OneStanding scores place />
            </For>
        </div>
    }
}

#[component]
fn OneStanding(scores: Signal<Scores>, place: usize) -> impl IntoView {
    let standing = move || scores.read().standings.get(place).cloned();
    let face =
        Memo::new(move |_| standing().map(|standing| (standing.index, standing.outfit)).unwrap_or_default());
    let stars = move || standing().map_or(0, |standing| standing.stars);
    view! {
        <p class=move || {
            format!("standing snake-{}", face.get().0)
        }>
            {move || view! { <Portrait seat=face.get().0 outfit=face.get().1 /> }} <span class="name">
                <LiveText text=move || standing().map(|standing| tr(standing.name)).unwrap_or_default() />
                " "
            </span> <b prop:textContent=move || standing().map(|standing| standing.figure) />
            <span class="stars" hidden=move || stars() == 0>
                <span class="unseen">" " {t(w::ROUNDS_WON)} " "</span>
                <LiveText text=move || stars().to_string() />
            </span>
        </p>
    }
}
