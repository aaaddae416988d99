//! The page behind the Play door.

use super::cards::{Cards, Choices};
use crate::{
    app::{
        files::FileEvent,
        games::{GamesEvent, catalogue, catalogue::Group, miniature::miniature},
        navigation::{Dialog, Navigate},
    },
    formats::Route,
    rules::{Key, Rules},
    ui::{
        board::Preview,
        dialog_link::DialogLink,
        hooks::choose_file,
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, FileButton, Glyph, LiveText},
    },
    words as w,
};
use leptos::prelude::*;

#[component]
pub fn Games() -> impl IntoView {
    let page = use_page();
    view! {
        // The game's name leads straight here, past the menu.
        <nav class="links">
            <DialogLink label=w::DAILY icon=Glyph::Flag to=Dialog::Daily />
            <DialogLink label=w::TOGETHER icon=Glyph::People to=Dialog::Together />
            <DialogLink label=w::MAKE icon=Glyph::Pencil to=Dialog::Levels />
        </nav>
        <ChosenGame />
        <h3>{t(w::TWISTS)}</h3>
        <Cards group=Group::Twists />
        <h3>{t(w::PRESETS)}</h3>
        <Cards group=Group::Presets />
        <div class="actions ways">
            <Button label=w::SURPRISE_ME icon=Glyph::Dice on_press=move || page.send(GamesEvent::Surprise) />
            <DialogLink label=w::CUSTOM icon=Glyph::Settings to=Dialog::Custom kind=ButtonKind::Normal />
            <Button
                label=w::PRACTISE_ENDGAME
                icon=Glyph::Pilot
                on_press=move || page.send(GamesEvent::PractiseEndgame)
            />
            <FileButton label=w::OPEN_FILE on_file=choose_file(FileEvent::Open) />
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
                <Choices setup usual on_change=Callback::new(adjust) />
            </section>
        </Show>
    }
}

#[component]
fn LivePreview(#[prop(into)] rules: Signal<Rules>) -> impl IntoView {
    move || view! { <Preview game=miniature(&rules.read()) /> }
}
