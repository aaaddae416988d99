//! Games as cards, and the choices beside one.

use crate::{
    app::games::{
        GamesEvent,
        catalogue::{Card, Group},
        choices,
        choices::Choice,
        miniature::miniature,
    },
    app::records::bests::card_bests,
    rules::{Key, Setup},
    ui::{
        board::Preview,
        daily::MedalWon,
        state::{t, use_page},
        widgets::Segments,
    },
};
use leptos::prelude::*;

/// One press on a card starts its game.
#[component]
pub fn Cards(group: Group) -> impl IntoView {
    let page = use_page();
    let current = page.select(|page| Card::of(page.session.rules.setup()));
    let bests = page.select(|page| card_bests(&page.records));
    let medal = move |card| bests.read().iter().find(|best| best.card == card)?.medal();
    let card = move |card: &'static Card| {
        view! {
            <button
                class="card"
                aria-current=move || (current.get() == Some(card)).to_string()
                on:click=move |_| page.send(GamesEvent::Pick(card))
            >
                <Preview game=miniature(&card.rules()) />
                <b>{t(card.title)}</b>
                {move || medal(card).map(|medal| view! { <MedalWon medal /> })}
                " "
                <span class="help">{t(card.blurb)}</span>
            </button>
        }
    };
    view! { <div class="card-grid">{Card::all_in(group).map(card).collect_view()}</div> }
}

/// Speed, size and the like, in one press each.
#[component]
pub fn Choices(
    #[prop(into)] setup: Signal<Setup>,
    /// What "normal" and "medium" are measured against.
    #[prop(into)]
    usual: Signal<Setup>,
    on_change: Callback<(Key, String)>,
) -> impl IntoView {
    view! {
        <ChoiceRows
            choices=Signal::derive(move || choices::offered_for(&setup.read(), &usual.read()))
            setup
            on_change
        />
    }
}

/// A row of buttons for each choice, with the one that `setup` has pressed.
#[component]
pub fn ChoiceRows(
    choices: Signal<Vec<Choice>>,
    #[prop(into)] setup: Signal<Setup>,
    on_change: Callback<(Key, String)>,
) -> impl IntoView {
    view! {
        <div class="choices">
            <For each=move || choices.get() key=Choice::clone let(Choice { key, label, options })>
                <Segments
                    label
                    options=options.into_iter().map(|(name, value)| (value, t(name))).collect()
                    value=move || setup.read().get(key)
                    on_change=Callback::new(move |value| on_change.run((key, value)))
                />
            </For>
        </div>
    }
}
