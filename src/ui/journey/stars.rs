//! The stars of a game that gives them.

use leptos::prelude::*;

use crate::{
    app::journey::stars::StarTarget,
    ui::{state::t, widgets::Stars},
    words as w,
    words::Phrase,
};

/// What two and three stars take. One that is out of reach is struck out.
#[component]
pub fn StarTargetList(targets: Signal<Vec<StarTarget>>) -> impl IntoView {
    view! {
        <Show when=move || !targets.read().is_empty()>
            <ul class="targets star-targets">
                <For each=move || targets.get() key=Clone::clone let:target>
                    <li class:is-missed=target.is_missed>
                        <Stars won=target.stars of=target.stars />
                        <span aria-hidden="true">{target.figure.clone()}</span>
                        <span class="unseen">{t(target.clone())}</span>
                    </li>
                </For>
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
