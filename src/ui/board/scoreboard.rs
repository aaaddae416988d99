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
#[component]
pub fn Scoreboard(
    #[prop(into)] scores: Signal<Scores>,
    /// A signal of its own, as it can change with every step and the scores don't.
    #[prop(into)]
    clock: Signal<Clock>,
    /// What else there is to aim for.
    children: Children,
) -> impl IntoView {
    view! {
        <div
            class="scoreboard"
            class:is-best=move || scores.read().has_beaten_best
            class:is-match=move || scores.read().is_match
            class:is-full=move || scores.read().is_full()
        >
            <p class="score">
                <span class="unseen">{t(w::SCORE)} " "</span>
                <span
                    id="score"
                    class=move || scores.read().swell()
                    prop:textContent=move || scores.read().score
                />
            </p>
            <div class="details">
                <Standings scores />
                <p class="best">
                    {t(w::BEST)} " " <span id="best" prop:textContent=move || scores.read().best />
                    <LiveText text=move || tr(scores.read().best_time.clone()) />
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

/// The time, and how it stood against the best at the last split.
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
