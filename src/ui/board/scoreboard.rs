use super::standings::Standings;
use crate::{
    app::play::{
        pace::{Clock, Gap},
        scores::Scores,
    },
    ui::{
        state::{t, tr},
        widgets::LiveText,
    },
    words as w,
};
use leptos::prelude::*;

/// The score, the best, and how the game stands. `#score` and `#best` are a part of the page's interface.
///
/// They are set as `textContent`, which goes on working when the browser has translated the page.
#[component]
pub fn Scoreboard(
    #[prop(into)] scores: Signal<Scores>,
    /// A signal of its own, as it can change with every step and the scores don't.
    #[prop(into)]
    clock: Signal<Clock>,
    /// The targets for medals or stars.
    children: Children,
) -> impl IntoView {
    view! {
        <div
            class="scoreboard"
            class:is-best=move || scores.read().has_beaten_best
            class:is-match=move || scores.read().is_match
            class:is-chase=move || scores.read().is_chase
            class:has-extras=move || scores.read().has_extras()
        >
            <p class="score" class:unseen=move || scores.read().is_chase>
                <span class="unseen">{t(w::SCORE)} " "</span>
                <span
                    id="score"
                    class=move || scores.read().score_class()
                    prop:textContent=move || scores.read().score
                />
            </p>
            <div class="details">
                <Standings scores />
                <p class="best">
                    {t(w::BEST)} " "
                    <span
                        id="best"
                        hidden=move || !scores.read().best_time.is_empty()
                        prop:textContent=move || scores.read().best
                    /> <LiveText text=move || tr(scores.read().best_time.clone()) />
                </p>
                <p class="progress" hidden=move || scores.read().progress.is_empty()>
                    <LiveText text=move || tr(scores.read().progress.clone()) />
                </p>
                <RunningClock clock />
                {children()}
            </div>
        </div>
    }
}

/// The time, and how far it was ahead of or behind the best run, the last time that the two were compared.
#[component]
fn RunningClock(clock: Signal<Clock>) -> impl IntoView {
    let letters = Memo::new(move |_| clock.read().time.len());
    let gap = Memo::new(move |_| clock.read().gap);

    view! {
        <p class="clock" translate="no" hidden=move || letters.get() == 0>
            <span class="time" style=("--letters", move || letters.get().to_string())>
                {move || clock.read().time.clone()}
            </span>
            " "
            <span class="gap" class:is-behind=move || gap.get().is_some_and(Gap::is_behind)>
                {move || gap.get().map(Gap::signed)}
            </span>
        </p>
    }
}
