//! The stars of a game that gives them.

use leptos::prelude::*;

use crate::{
    app::view::stars::{self, StarTarget},
    ui::{
        context::{t, use_session},
        widgets::Stars,
    },
    words as w,
};

/// What two and three stars take. One that is out of reach is struck out.
#[component]
pub fn StarTargets() -> impl IntoView {
    let targets = use_session().select(|session| StarTarget::of(session.game()));
    let item = |target: StarTarget| {
        view! {
            <li class:is-missed=target.is_missed>
                <Stars won=target.stars of=target.stars />
                <span aria-hidden="true">{target.figure.clone()}</span>
                <span class="unseen">{t(target.clone())}</span>
            </li>
        }
    };
    view! { <ul class="targets star-targets">{move || targets.get().into_iter().map(item).collect_view()}</ul> }
}

#[component]
pub fn StarsWon() -> impl IntoView {
    let won = use_session().select(stars::won);
    move || {
        won.get().map(|(won, remark)| {
            view! {
                <div class="stars-won" role="img" aria-label=t(w::STARS_OF.fill(&[&won, &3_u8]))>
                    <Stars won />
                </div>
                <p>{t(remark)}</p>
            }
        })
    }
}
