//! The page behind the Together door.

use super::lineup::OnThisDevice;
use crate::{
    app::navigation::Dialog,
    browser::relays,
    formats::Route,
    ui::{
        dialog_link::DialogLink,
        state::{t, use_page},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
    words::Text,
};
use leptos::{prelude::*, task::spawn_local};

#[component]
pub fn Together() -> impl IntoView {
    let is_here = RwSignal::new(true);
    let tab = move |label: Text, icon: Glyph, here: bool| {
        view! { <Button label icon pressed=move || is_here.get() == here on_press=move || is_here.set(here) /> }
    };
    view! {
        <div class="segments" role="group" aria-label=t(w::WHERE_ARE_THEY)>
            <div>
                {tab(w::ON_THIS_DEVICE, Glyph::People, true)} {tab(w::ON_THEIR_OWN, Glyph::Phone, false)}
            </div>
        </div>
        <Show when=move || is_here.get() fallback=|| view! { <OnTheirOwn /> }>
            <OnThisDevice />
        </Show>
    }
}

#[component]
fn OnTheirOwn() -> impl IntoView {
    let page = use_page();
    let has_relay = RwSignal::new(false);
    spawn_local(
        async move { _ = has_relay.try_set(relays::list().await.is_ok_and(|relays| !relays.is_empty())) },
    );

    view! {
        <Show when=move || has_relay.get()>
            <h3>{t(w::IN_A_ROOM)}</h3>
            <p>{t(w::IN_A_ROOM_HELP)}</p>
            <Button
                label=w::OPEN_A_ROOM
                icon=Glyph::Phone
                kind=ButtonKind::Primary
                on_press=move || page.go(Route::Room(None))
            />
        </Show>
        <h3>{t(w::BY_LINK)}</h3>
        <p>{t(w::BY_LINK_HELP)}</p>
        <div class="actions">
            <DialogLink label=w::PLAY_DOOR icon=Glyph::Play to=Dialog::Play kind=ButtonKind::Normal />
            <DialogLink label=w::FRIENDS icon=Glyph::People to=Dialog::Daily kind=ButtonKind::Normal />
        </div>
    }
}
