use leptos::prelude::*;

use super::{board::sprites, flow::While, state::State, words as w};
use crate::{
    play::Session,
    rules::{Goal, MAX_SNAKES},
    store::Theme,
};

#[component]
pub fn Scoreboard() -> impl IntoView {
    let state = State::get();
    let session = state.session;
    let best = move || {
        let session = session.glance();
        (if session.is_new_best() { session.score() } else { session.best.score }).to_string()
    };
    let best_time = move || {
        session
            .glance()
            .best
            .time_ms
            .map(|ms| format!(" · {}", w::duration_in_hundredths(ms)))
            .unwrap_or_default()
    };
    let is_timed = |session: &Session| session.game().setup().goal != Goal::Fill;
    let class = move || {
        let session = session.glance();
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
                <span id="score">{move || session.glance().score().to_string()}</span>
            </p>
            <div class="details">
                <OtherScores />
                <p>
                    <span class="best">{w::BEST.get()} " " <span id="best">{best}</span> {best_time}</span>
                    <span class="progress">{move || w::progress(&session.read_if(is_timed))}</span>
                </p>
            </div>
        </div>
    }
}

/// The other snakes' scores, each beside its head.
#[component]
fn OtherScores() -> impl IntoView {
    let session = State::get().session;
    let other = move |index: usize| {
        let name = move || format!("{} ", w::snake_name(session.glance().game(), index));
        let score =
            move || session.glance().game().snakes().get(index).map_or(0, |snake| snake.score()).to_string();
        view! {
            <While when=move || { index < session.glance().game().snakes().len() }>
                <span class=format!("other-score snake-{index}")>
                    <svg viewBox="-65 -65 130 130" aria-hidden="true" inner_html=sprites::head(Theme::Garden, index) />
                    <span class="unseen">{name}</span>
                    {score}
                </span>
            </While>
        }
        .into_any()
    };
    view! { <p>{(1..MAX_SNAKES).map(other).collect_view()}</p> }
}
