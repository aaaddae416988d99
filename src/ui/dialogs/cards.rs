//! Games as cards, and the choices beside one.

use leptos::prelude::*;

use crate::{
    app::{
        catalogue::{Card, Group},
        choices::{self, Choice, Preferences},
        destination::last_game,
    },
    browser::clock,
    formats::Route,
    play::miniature,
    rules::{Key, Rules, Setup},
    ui::{
        board::Preview,
        context::{t, use_navigation, use_records, use_session, use_settings},
        widgets::Segments,
    },
};

/// The speed, size and foods that the player last chose.
pub fn use_preferences() -> Memo<Preferences> {
    let (settings, records) = (use_settings(), use_records());
    Memo::new(move |_| {
        let last_game = settings.with(last_game);
        records.with(|records| {
            Preferences::of(last_game.as_ref().map(Rules::setup), records, &clock::surroundings())
        })
    })
}

/// One press on a card starts its game.
#[component]
pub fn Cards(group: Group) -> impl IntoView {
    let (navigation, preferences) = (use_navigation(), use_preferences());
    let rules = use_session().select(|session| session.rules.clone());
    let current = Memo::new(move |_| Card::of(rules.read().setup()));
    let card = move |card: &'static Card| {
        view! {
            <button
                class="card"
                aria-current=move || (current.get() == Some(card)).to_string()
                on:click=move |_| navigation.go(Route::Play(preferences.read().apply(card)))
            >
                <Preview game=miniature(&card.rules) />
                <b>{t(card.title)}</b>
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
    view! { <ChoiceRows choices=Signal::derive(move || choices::offered(&usual.read())) setup on_change /> }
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
