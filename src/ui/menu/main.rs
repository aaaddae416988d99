use super::doors::Doors;
use crate::{
    app::{
        menu::MenuEvent,
        navigation::Dialog,
        page::{Offer, Page},
    },
    browser::page::has_full_screen,
    ui::{
        dialog_link::DialogLink,
        state::{t, use_page},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
};
use leptos::prelude::*;

#[component]
pub fn Menu() -> impl IntoView {
    let page = use_page();
    let shows_more = RwSignal::new(false);
    view! {
        <Show when=move || page.with(Page::is_in_room)>
            <Button label=w::LEAVE_ROOM icon=Glyph::Back on_press=move || page.send(Offer::LeaveRoom) />
        </Show>
        <Doors />
        <nav class="links">
            <DialogLink label=w::RECORDS icon=Glyph::Records to=Dialog::Records />
            <DialogLink label=w::SETTINGS icon=Glyph::Settings to=Dialog::Settings />
            <DialogLink label=w::HELP icon=Glyph::Help to=Dialog::Help />
            <Button
                attr:aria-expanded=move || shows_more.get().to_string()
                label=w::MORE
                icon=Glyph::More
                kind=ButtonKind::Plain
                on_press=move || shows_more.set(!shows_more.get())
            />
        </nav>
        <Show when=move || shows_more.get()>
            <div class="links" role="group" aria-label=t(w::MORE)>
                <Show when=move || page.with(|page| !page.is_editing() && !page.is_in_room())>
                    <ThisGame />
                </Show>
                <DialogLink label=w::ABOUT icon=Glyph::About to=Dialog::About />
            </div>
        </Show>
    }
}

/// What can be done with the game behind the menu.
#[component]
fn ThisGame() -> impl IntoView {
    let page = use_page();
    view! {
        <Button
            label=w::NEW_GAME
            icon=Glyph::Restart
            kind=ButtonKind::Plain
            on_press=move || page.send(MenuEvent::NewGame)
        />
        <Button
            label=w::AUTOPILOT
            icon=Glyph::Pilot
            kind=ButtonKind::Plain
            pressed=page.select(|page| page.session.is_piloted())
            disabled=page.select(|page| !page.session.can_toggle_pilot())
            on_press=move || page.send(MenuEvent::TogglePilot)
        />
        <Show when=has_full_screen>
            <Button
                label=w::FULL_SCREEN
                icon=Glyph::FullScreen
                kind=ButtonKind::Plain
                on_press=move || page.send(MenuEvent::ToggleFullScreen)
            />
        </Show>
    }
}
