use crate::{
    app::play::result::{Place, ResultModel},
    ui::{board::Portrait, state::t},
    words as w,
};
use leptos::prelude::*;

/// How a match ended. Each snake stands on the rounds that it won.
#[component]
pub fn Podium(result: Memo<ResultModel>) -> impl IntoView {
    let step = |Place { place, seat, name, outfit, rounds }| {
        view! {
            <li class=format!("snake-{seat} place-{place}")>
                <Portrait seat outfit />
                <span>{t(name)}</span>
                " "
                <b>{rounds}</b>
            </li>
        }
    };
    view! {
        <ul class="podium" aria-label=t(w::ROUNDS_WON)>
            {move || result.get().podium.into_iter().map(step).collect_view()}
        </ul>
    }
}
