//! The page behind the Play door.

use leptos::prelude::*;

use super::{
    cards::{Cards, Choices, use_preferences},
    menu::DialogLink,
};
use crate::{
    app::{
        catalogue::{self, Card, Group},
        form,
        history::Dialog,
        notices::Notice,
    },
    browser::clock,
    formats::Route,
    play::{Action, miniature},
    rules::{Key, Place, Rules},
    ui::{
        board::Preview,
        context::{t, tr, use_files, use_navigation, use_notices, use_session},
        widgets::{Button, ButtonKind, FileButton, Glyph, LiveText},
    },
    words as w,
};

#[component]
pub fn Games() -> impl IntoView {
    let (navigation, session, files, preferences) =
        (use_navigation(), use_session(), use_files(), use_preferences());
    let surprise = move || {
        let card = session.with(|session| Card::surprise(session.rules.setup(), clock::random()));
        navigation.go(Route::Play(preferences.read().apply(card)));
    };
    let practise_endgame = move || {
        navigation.go(Route::Play(preferences.read().apply_size(Card::classic())));
        session.dispatch(Action::PractiseEndgame);
    };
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
            <Button label=w::SURPRISE_ME icon=Glyph::Dice on_press=surprise />
            <Button label=w::CUSTOM icon=Glyph::Settings on_press=move || navigation.show(Dialog::Custom) />
            <Button label=w::PRACTISE_ENDGAME icon=Glyph::Pilot on_press=practise_endgame />
            <FileButton label=w::OPEN_FILE on_file=Callback::new(move |file| files.open_file(file)) />
        </div>
    }
}

/// The game on the page, with its speed and size beside it. A daily or a race has none to choose.
#[component]
fn ChosenGame() -> impl IntoView {
    let (navigation, session, notices) = (use_navigation(), use_session(), use_notices());
    let is_adjustable =
        session.select(|session| matches!(session.route, Route::Play(_)) && session.identity.day().is_none());
    let rules = session.select(|session| session.rules.clone());
    let setup = Memo::new(move |_| rules.read().setup().clone());
    let usual = Memo::new(move |_| catalogue::usual(&setup.read()));
    let adjust = move |(key, value): (Key, String)| {
        let changed = form::changed(&setup.read(), key, &value).map_err(|fault| fault.at(Place::Whole));
        match changed.and_then(Rules::new) {
            Ok(rules) => navigation.adjust(rules),
            Err(error) => notices.show(Notice::alert(error)),
        }
    };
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
                    on_press=move || navigation.close()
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
