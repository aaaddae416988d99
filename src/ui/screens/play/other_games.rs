use leptos::prelude::*;

use crate::{
    app::{history::Dialog, opening::reseeded, saving},
    formats::Route,
    play::Session,
    ui::{
        context::{use_navigation, use_records, use_session, use_store},
        widgets::{Button, Glyph},
    },
    words as w,
};

/// The games that a result leads to, besides the same again.
#[component]
pub fn OtherGames() -> impl IntoView {
    let (is_match, navigation) = (use_session().select(Session::is_match), use_navigation());
    view! {
        <RaceBestButton />
        <ReseedButton />
        <Show when=move || is_match.get()>
            <Button
                label=w::CHANGE_SEATS
                icon=Glyph::People
                on_press=move || navigation.show(Dialog::Together)
            />
        </Show>
    }
}

/// Keeps this game's seed for the next ones, or lets go of it.
#[component]
fn ReseedButton() -> impl IntoView {
    let (rules, navigation) = (use_session().select(reseeded), use_navigation());
    move || {
        rules.get().map(|rules| {
            view! {
                <Button
                    label=if rules.seed().is_some() { w::SAME_SEED } else { w::NEW_SEED }
                    icon=if rules.seed().is_some() { Glyph::Restart } else { Glyph::Dice }
                    on_press=move || navigation.go(Route::Play(rules.clone()))
                />
            }
        })
    }
}

#[component]
fn RaceBestButton() -> impl IntoView {
    let (records, store, navigation) = (use_records(), use_store(), use_navigation());
    let kind = use_session().select(|session| {
        (session.sets_records() && session.ghost().is_none()).then(|| saving::kind(session))
    });
    let code = Memo::new(move |_| {
        let best = records.with(|records| {
            let table = records.table(kind.read().as_ref()?)?;
            table.top().first().filter(|best| best.score > 0 || best.won).map(|best| best.id)
        })?;
        store.with(|store| store.replay(best))
    });
    move || {
        code.get().map(|code| {
            view! {
                <Button
                    label=w::RACE_BEST
                    icon=Glyph::Flag
                    on_press=move || navigation.go(Route::Race(code.clone()))
                />
            }
        })
    }
}
