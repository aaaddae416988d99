//! The stars of a game that gives them.

use crate::{
    app::{journey::stars::StarTarget, play::scores::Scores},
    ui::{state::t, widgets::Stars},
    words as w,
    words::Phrase,
};
use leptos::prelude::*;

/// What two and three stars take. One that is out of reach is struck out.
#[component]
pub fn StarTargetList(scores: RwSignal<Scores>) -> impl IntoView {
    let target = |target: StarTarget| {
        view! {
            <li class:is-missed=target.is_missed>
                <Stars won=target.stars of=target.stars />
                <span aria-hidden="true">{target.figure.clone()}</span>
                <span class="unseen">{t(target.clone())}</span>
            </li>
        }
    };
    view! {
        <Show when=move || !scores.read().stars.is_empty()>
            <ul class="targets star-targets">
                {move || scores.get().stars.into_iter().map(target).collect_view()}
            </ul>
        </Show>
    }
}

#[component]
pub fn StarsWon(won: u8, remark: Phrase) -> impl IntoView {
    view! {
        <div class="stars-won" role="img" aria-label=t(w::STARS_OF.fill(&[&won, &3_u8]))>
            <Stars won />
        </div>
        <p>{t(remark)}</p>
    }
}
