use leptos::prelude::*;

use super::head::Portrait;
use crate::{
    app::view::{
        pace::{Clock, Gap},
        scores::{Scores, Standing},
    },
    ui::{
        context::{t, tr},
        widgets::LiveText,
    },
    words::{self as w, Text},
};

/// The score, the best, and how the game stands. `#score` and `#best` are a part of the page's interface.
#[component]
pub fn Scoreboard(
    #[prop(into)] scores: Signal<Scores>,
    /// A signal of its own, as it changes with every step and the scores don't.
    #[prop(into)]
    clock: Signal<Clock>,
    /// What else there is to aim for.
    children: Children,
) -> impl IntoView {
    let score = Memo::new(move |_| scores.read().score);
    let best = move || scores.read().best.to_string();
    let best_time = move || {
        scores.read().best_time.as_ref().map(|time| format!(" · {}", tr(time.clone()))).unwrap_or_default()
    };
    let progress = move || tr(scores.read().progress.clone());
    let seats = move || Vec::from_iter(scores.read().standings.iter().map(|seat| (seat.index, seat.name)));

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
                <div class="standings">
                    <For each=seats key=|seat| *seat let((index, name))>
                        <SnakeStanding
                            index
                            name
                            standing=Memo::new(move |_| scores.read().standing(index))
                        />
                    </For>
                </div>
                <p class="best">
                    {t(w::BEST)} " " <LiveText attr:id="best" text=best /> <LiveText text=best_time />
                </p>
                <p class="progress">
                    <LiveText text=progress />
                </p>
                <RunningClock clock />
                {children()}
            </div>
        </div>
    }
}

/// A snake's figure, beside its head.
#[component]
fn SnakeStanding(index: usize, name: Text, standing: Memo<Option<Standing>>) -> impl IntoView {
    let figure = move || standing.get().map_or(0, |standing| standing.figure);
    let stars = move || standing.get().map_or(0, |standing| standing.stars);
    view! {
        <p class=format!("standing snake-{index}")>
            <Portrait index />
            <span class="name">{t(name)} " "</span>
            <b>
                <LiveText text=move || figure().to_string() />
            </b>
            <span class="stars" hidden=move || stars() == 0>
                <span class="unseen">" " {t(w::ROUNDS_WON)} " "</span>
                <LiveText text=move || stars().to_string() />
            </span>
        </p>
    }
}

/// The time, and how it stood against the best at the last split.
#[component]
fn RunningClock(clock: Signal<Clock>) -> impl IntoView {
    let gap = Memo::new(move |_| clock.read().gap);
    view! {
        <p class="clock" style=("--letters", move || clock.read().time.len().to_string())>
            <LiveText class:time=true text=move || clock.read().time.clone() />
            " "
            <LiveText
                class:gap=true
                class:is-behind=move || gap.get().is_some_and(Gap::is_behind)
                text=move || gap.get().map(Gap::signed).unwrap_or_default()
            />
        </p>
    }
}
