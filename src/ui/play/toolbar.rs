use crate::{
    app::{navigation::Dialog, play::screen::PlayModel, settings::ToggleSound},
    session::Action,
    ui::{
        state::{tr, use_page},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
};
use leptos::prelude::*;

/// The game's name, which leads to the others.
#[component]
pub fn TitleButton(model: Memo<PlayModel>) -> impl IntoView {
    let page = use_page();
    view! {
        <Button
            class:title=true
            attr:aria-haspopup="dialog"
            label=move || tr(model.read().title.clone())
            icon=Glyph::Down
            kind=ButtonKind::Plain
            on_press=move || page.show(model.get().others)
        />
    }
}

#[component]
pub fn Toolbar(model: Memo<PlayModel>) -> impl IntoView {
    let page = use_page();
    let primary = move || model.read().primary_label();
    let sound = move || model.read().sound_button;

    view! {
        <div class="toolbar">
            <Button
                label=move || tr(primary())
                icon=Signal::derive(move || if primary() == w::PAUSE { Glyph::Pause } else { Glyph::Play })
                attr:hidden=move || model.read().phase.is_in_room
                icon_only=true
                on_press=move || page.send(Action::Primary)
            />
            <Button
                label=move || tr(sound())
                icon=Signal::derive(move || if sound() == w::MUTE { Glyph::Sound } else { Glyph::Muted })
                icon_only=true
                on_press=move || page.send(ToggleSound)
            />
            <Button
                attr:aria-haspopup="dialog"
                label=w::MENU
                icon=Glyph::Menu
                on_press=move || page.show(Dialog::Menu)
            />
        </div>
    }
}
