use leptos::prelude::*;

use super::head::Portrait;
use crate::{app::play::scores::Standing, ui::state::t, words as w};

/// Each snake's figure, beside its head.
#[component]
pub fn Standings(standings: Signal<Vec<Standing>>) -> impl IntoView {
    view! {
        <div class="standings">
            <For
                each=move || standings.get()
                key=|standing| *standing
                let(Standing { index, name, figure, stars })
            >
                <p class=format!("standing snake-{index}")>
                    <Portrait seat=index />
                    <span class="name">{t(name)} " "</span>
                    <b>{figure}</b>
                    <span class="stars" hidden=stars == 0>
                        <span class="unseen">" " {t(w::ROUNDS_WON)} " "</span>
                        {stars}
                    </span>
                </p>
            </For>
        </div>
    }
}
