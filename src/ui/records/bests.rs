use crate::{
    app::{
        daily::medals::{Target, drawing},
        games::GamesEvent,
        records::bests::{CardsBest, card_bests},
    },
    ui::{
        daily::MedalWon,
        state::{t, use_page},
        widgets::Drawing,
    },
    words as w,
};
use leptos::prelude::*;

/// A tile for each card. One with a best shows its table, and an empty one starts its game.
#[component]
pub fn Bests(
    /// The kind of the table on show.
    #[prop(into)]
    shown: Signal<String>,
    on_choose: Callback<String>,
) -> impl IntoView {
    let page = use_page();
    let bests = page.select(|page| card_bests(&page.records));
    let tile = move |tile: CardsBest| {
        let (medal, CardsBest { card, best }) = (tile.medal(), tile);
        let (score, kind) = best.unzip();
        let next = card
            .medals
            .and_then(|all| Target::all(all, score.unwrap_or(0)).into_iter().find(|it| !it.is_won));
        let own_kind = kind.clone();
        view! {
            <button
                class:is-empty=score.is_none()
                aria-current=move || (own_kind.as_ref() == Some(&*shown.read())).to_string()
                on:click=move |_| {
                    kind.clone().map_or_else(|| page.send(GamesEvent::Pick(card)), |kind| on_choose.run(kind))
                }
            >
                <span>{t(card.title)}</span>
                " "
                <b>
                    {medal.map(|medal| view! { <MedalWon medal /> })} " "
                    {score.map_or("–".into(), |score| score.to_string())}
                </b>
                " "
                {next
                    .map(|next| {
                        view! {
                            <small role="img" aria-label=t(next)>
                                <Drawing name=drawing(next.medal) />
                                {t(w::AT_SCORE.fill(&[&next.score]))}
                            </small>
                        }
                    })}
            </button>
        }
    };
    view! {
        <div class="bests" role="group" aria-label=t(w::BESTS)>
            {move || bests.get().into_iter().map(tile).collect_view()}
        </div>
    }
}
