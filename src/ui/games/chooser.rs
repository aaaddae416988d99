//! The page behind the Play door.

use super::cards::{Cards, ChoiceRows};
use crate::{
    app::{
        files::FileEvent,
        games::{
            GamesEvent, catalogue,
            catalogue::{Card, Group},
            choices,
            miniature::miniature,
        },
        navigation::{Dialog, Navigate},
    },
    formats::Route,
    rules::{Key, Rules},
    ui::{
        board::Preview,
        dialog_link::DialogLink,
        hooks::choose_file,
        state::{tr, use_page},
        widgets::{Button, ButtonKind, FileButton, Fold, Glyph, LiveText},
    },
    words as w,
};
use leptos::prelude::*;

#[component]
pub fn Games() -> impl IntoView {
    let page = use_page();
    let group = untrack(|| page.with(|page| Some(Card::of(page.session.rules.setup())?.group)));
    view! {
        <ChosenGame />
        <Cards group=Group::First />
        <Fold label=w::MORE_TWISTS starts_open=group == Some(Group::MoreTwists)>
            <Cards group=Group::MoreTwists />
        </Fold>
        <Fold label=w::OLD_FAVOURITES starts_open=group == Some(Group::OldFavourites)>
            <Cards group=Group::OldFavourites />
        </Fold>
        <div class="links ways">
            <Button
                kind=ButtonKind::Plain
                label=w::SURPRISE_ME
                icon=Glyph::Dice
                on_press=move || page.send(GamesEvent::Surprise)
            />
            <DialogLink label=w::CUSTOM icon=Glyph::Settings to=Dialog::Custom />
            <Button
                label=w::PRACTISE_ENDGAME
                icon=Glyph::Pilot
                kind=ButtonKind::Plain
                on_press=move || page.send(GamesEvent::PractiseEndgame)
            />
            <FileButton class:plain=true label=w::OPEN_FILE on_file=choose_file(FileEvent::Open) />
        </div>
    }
}

/// The game on the page, with its speed and size beside it. A daily or a race has none to choose.
#[component]
fn ChosenGame() -> impl IntoView {
    let page = use_page();
    let is_adjustable = page
        .select(|page| matches!(page.session.route, Route::Play(_)) && page.session.identity.day().is_none());
    let rules = page.select(|page| page.session.rules.clone());
    let setup = Memo::new(move |_| rules.read().setup().clone());
    let usual = Memo::new(move |_| catalogue::usual(&setup.read()));
    let choices = move |is_speed: bool| {
        Signal::derive(move || {
            let all = choices::offered_for(&setup.read(), &usual.read());
            all.into_iter().filter(|choice| (choice.key == Key::Tick) == is_speed).collect::<Vec<_>>()
        })
    };
    let adjust = move |(key, value): (Key, String)| page.send(GamesEvent::Adjust(key, value));

    view! {
        <Show when=move || is_adjustable.get()>
            <section class="chosen">
                <LivePreview rules />
                <h3>
                    <LiveText text=move || tr(catalogue::title(&setup.read(), Default::default())) />
                </h3>
                <Button
                    label=w::PLAY
                    icon=Glyph::Play
                    kind=ButtonKind::Primary
                    on_press=move || page.send(Navigate::Close)
                />
                <div class="options">
                    <ChoiceRows choices=choices(true) setup on_change=Callback::new(adjust) />
                    <Show when=move || !choices(false).read().is_empty()>
                        <Fold label=w::MORE_CHOICES>
                            <ChoiceRows choices=choices(false) setup on_change=Callback::new(adjust) />
                        </Fold>
                    </Show>
                </div>
            </section>
        </Show>
    }
}

#[component]
fn LivePreview(#[prop(into)] rules: Signal<Rules>) -> impl IntoView {
    move || view! { <Preview game=miniature(&rules.read()) /> }
}
