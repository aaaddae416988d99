use super::{offers::OfferButton, run_link::RunLink, splits::Splits};
use crate::{
    app::{daily::medals, play::result::ResultModel},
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
    let medal = Memo::new(move |_| result.read().medal);
    let stars = Memo::new(move |_| result.read().stars.clone());

    view! {
        <section
            class="result"
            class:is-best=move || result.read().report.is_new_best
            aria-label=t(w::RESULT)
        >
            <div class="verdict">
                <h2>
                    {move || medal.get().map(|medal| view! { <Drawing name=medals::drawing(medal) /> })}
                    <LiveText text=move || tr(result.read().report.headline.clone()) />
                </h2>
                {move || stars.get().map(|(won, remark)| view! { <StarsWon won remark /> })}
                // A key that comes just too late adds to this after the crash.
                <p>
                    <LiveText text=move || tr(result.read().report.cause.clone()) />
                </p>
            </div>
            <Figures figures=Signal::derive(move || result.read().report.figures.clone()) />
            <Button
                label=move || tr(result.read().next)
                kind=ButtonKind::Primary
                on_press=move || page.send(Action::Confirm)
            />
            <Splits result />
            <div class="actions">
                <For each=move || result.read().retries.clone() key=|offer| *offer let:offer>
                    <OfferButton offer />
                </For>
                <RunLink />
                <Button
                    label=move || tr(result.read().report.share)
                    icon=Glyph::Share
                    on_press=move || page.send(result.get().report.share)
                />
                <For each=move || result.read().other_games.clone() key=|offer| *offer let:offer>
                    <OfferButton offer />
                </For>
            </div>
        </section>
    }
}
