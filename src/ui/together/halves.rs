use crate::{
    app::input::keys::USUAL_SEATS,
    ui::{board::Portrait, state::t},
    words as w,
};
use leptos::prelude::*;

/// Shows two players on one touch screen which half each swipes in.
#[component]
pub fn Halves() -> impl IntoView {
    let half = |index: usize| {
        view! {
            <div class=format!("snake-{index}")>
                <Portrait seat=index />
                {t(w::SEAT.fill(&[&(index + 1)]))}
            </div>
        }
    };
    view! {
        <div class="halves" aria-hidden="true">
            {(0..USUAL_SEATS).map(half).collect_view()}
        </div>
    }
}
