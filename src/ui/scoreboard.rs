use leptos::prelude::*;

use super::{flow::While, state::State, words as w};

#[component]
pub fn Scoreboard() -> impl IntoView {
    let state = State::get();
    let session = state.session;
    let best = move || {
        let session = session.read();
        (if session.is_new_best() { session.score() } else { session.best.score }).to_string()
    };
    let best_time = move || {
        session
            .read()
            .best
            .time_ms
            .map(|ms| format!(" · {}", w::duration_in_hundredths(ms)))
            .unwrap_or_default()
    };
    let class = move || {
        let session = session.read();
        String::from(match session.players() {
            1 if session.has_beaten_best() => "scoreboard is-best",
            1 => "scoreboard",
            _ => "scoreboard is-duel",
        })
    };
    view! {
        <div class=class>
            <p class="score">
                <span class="unseen">{w::SCORE.get()} " "</span>
                <span id="score">{move || session.read().score().to_string()}</span>
            </p>
            <div class="details">
                <Standings />
                <p>
                    <span class="best">{w::BEST.get()} " " <span id="best">{best}</span> {best_time}</span>
                    <span class="progress">{move || w::progress(&session.read())}</span>
                </p>
            </div>
        </div>
    }
}

/// The other snakes' scores, each in its colour.
#[component]
fn Standings() -> impl IntoView {
    let session = State::get().session;
    let standing = move |index: usize| {
        let name = move || format!("{} ", w::snake_name(session.read().game(), index));
        let score =
            move || session.read().game().snakes().get(index).map_or(0, |snake| snake.score()).to_string();
        view! {
            <While when=move || { index < session.read().game().snakes().len() }>
                <span class=format!("standing snake-{index}")><span class="unseen">{name}</span> {score}</span>
            </While>
        }
        .into_any()
    };
    view! { <p>{(1..crate::rules::MAX_SNAKES).map(standing).collect_view()}</p> }
}
