use super::{offers::OfferButton, podium::Podium, run_link::RunLink, splits::Splits};
use crate::{
    app::{daily::medals, page::Offer, play::result::ResultModel},
    session::Action,
    ui::{
        figures::Figures,
        journey::StarsWon,
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, Drawing, Glyph, LiveText},
    },
    words as w,
};
use leptos::prelude::*;

/// What happened, then one main thing to do about it.
#[component]
pub fn ResultCard() -> impl IntoView {
    let page = use_page();
    let result = page.select(ResultModel::of);
    let stars = Memo::new(move |_| result.read().stars.clone());
    let shows_more = RwSignal::new(false);
    let button = |offer| match offer {
        Offer::Watch => view! { <RunLink /> }.into_any(),
        offer => view! { <OfferButton offer /> }.into_any(),
    };
    let medal = move || result.read().medal.map(|medal| view! { <Drawing name=medals::drawing(medal) /> });
    let goal = move || {
        result.read().goal.map(|goal| {
            view! {
                <p class="goal">
                    <Drawing name=medals::drawing(goal.medal) />
                    {t(goal.as_goal())}
                </p>
            }
        })
    };

    view! {
        <section
            class="result"
            class:is-best=move || result.read().report.is_new_best
            aria-label=t(w::RESULT)
        >
            <div class="verdict">
                <h2>{medal} <LiveText text=move || tr(result.read().report.headline.clone()) /></h2>
                {move || stars.get().map(|(won, remark)| view! { <StarsWon won remark /> })}
                // A key that comes just too late adds to this after the crash.
                <p>
                    <LiveText text=move || tr(result.read().report.cause.clone()) />
                </p>
            </div>
            <Podium result />
            <Figures figures=Signal::derive(move || result.read().report.figures.clone()) />
            <Button
                label=move || tr(result.read().next)
                kind=ButtonKind::Primary
                disabled=Signal::derive(move || result.read().must_wait)
                on_press=move || page.send(Action::Confirm)
            />
            {goal}
            <Splits result />
            <div class="actions">
                <For each=move || result.read().offers.clone() key=|offer| *offer children=button />
                <Show when=move || !result.read().more.is_empty()>
                    <Button
                        attr:aria-expanded=move || shows_more.get().to_string()
                        label=w::MORE
                        icon=Glyph::More
                        icon_only=true
                        on_press=move || shows_more.set(!shows_more.get())
                    />
                </Show>
            </div>
            <div class="actions more" hidden=move || !shows_more.get()>
                <For each=move || result.read().more.clone() key=|offer| *offer children=button />
            </div>
        </section>
    }
}
