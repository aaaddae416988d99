use leptos::prelude::*;

use super::head::Head;
use crate::{
    app::view::scores::{OtherScore, Scores},
    ui::{
        context::{t, tr},
        widgets::LiveText,
    },
    words as w,
};

/// The score, the best, and how the game stands. `#score` and `#best` are a part of the page's interface.
#[component]
pub fn Scoreboard(#[prop(into)] scores: Signal<Scores>) -> impl IntoView {
    let score = Memo::new(move |_| scores.read().score);
    let best = move || scores.read().best.to_string();
    let best_time = move || {
        scores.read().best_time.as_ref().map(|time| format!(" · {}", tr(time.clone()))).unwrap_or_default()
    };
    let progress = move || tr(scores.read().progress.clone());

    view! {
        <div
            class="scoreboard"
            class:is-best=move || scores.read().has_beaten_best
            class:is-match=move || scores.read().is_match
        >
            <p class="score">
                <span class="unseen">{t(w::SCORE)} " "</span>
                // Each score is a new element, which is what makes it pop.
                <For each=move || [score.get()] key=|score| *score let:score>
                    <span id="score" class:has-risen=score != 0>
                        {score}
                    </span>
                </For>
            </p>
            <div class="details">
                <For each=move || scores.read().others.clone() key=|other| *other let:other>
                    <OtherSnake other />
                </For>
                <p class="best">
                    {t(w::BEST)} " " <LiveText attr:id="best" text=best /> <LiveText text=best_time />
                </p>
                <p class="progress">
                    <LiveText text=progress />
                </p>
            </div>
        </div>
    }
}

/// Another snake's score, beside its head.
#[component]
fn OtherSnake(other: OtherScore) -> impl IntoView {
    view! {
        <p class=format!("other-score snake-{}", other.index)>
            <svg viewBox="-70 -70 140 140" aria-hidden="true">
                <Head index=other.index />
            </svg>
            <span class="unseen">{t(other.name)} " "</span>
            {other.score}
        </p>
    }
}
