use crate::{
    app::daily::medals::{Target, drawing},
    rules::daily::Medal,
    ui::{state::t, widgets::Drawing},
    words::{self as w, ToPhrase},
};
use leptos::prelude::*;

/// Medals, each with the score that wins it. Those still to win are pale.
#[component]
pub fn MedalTargets(#[prop(into)] targets: Signal<Vec<Target>>) -> impl IntoView {
    let target = move |target: Target| {
        // Alone, a bare number would read as a count of medals.
        let is_alone = targets.read_untracked().len() == 1;
        let score = if is_alone { w::AT_SCORE.fill(&[&target.score]) } else { target.score.phrase() };
        view! {
            <li class:is-won=target.is_won>
                <Drawing name=drawing(target.medal) />
                <span aria-hidden="true">{t(score)}</span>
                <span class="unseen">{t(target)}</span>
            </li>
        }
    };
    view! {
        <Show when=move || !targets.read().is_empty()>
            <ul class="targets" aria-label=t(w::MEDALS)>
                {move || targets.get().into_iter().map(target).collect_view()}
            </ul>
        </Show>
    }
}

#[component]
pub fn MedalWon(medal: Medal) -> impl IntoView {
    view! {
        <span class="medal" role="img" aria-label=t(medal)>
            <Drawing name=drawing(medal) />
        </span>
    }
}
