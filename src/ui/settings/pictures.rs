use crate::{
    app::settings::SettingsEvent,
    browser::picture::round_thumbnail,
    store::Subject,
    ui::{
        state::{t, use_page},
        widgets::{Button, FileButton, Glyph},
    },
    words as w,
    words::Text,
};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

/// The player's own pictures for the head and the food.
#[component]
pub fn Pictures() -> impl IntoView {
    view! {
        <h3>{t(w::PICTURES)}</h3>
        <p class="help">{t(w::PICTURES_HELP)}</p>
        <PictureRow subject=Subject::Head label=w::HEAD_PICTURE />
        <PictureRow subject=Subject::Food label=w::FOOD_PICTURE />
    }
}

#[component]
fn PictureRow(subject: Subject, label: Text) -> impl IntoView {
    let page = use_page();
    let url = page.select(move |page| page.picture(subject));
    let choose = move |file: File| {
        spawn_local(async move {
            page.send(SettingsEvent::SetPicture(subject, round_thumbnail(&file).await.map(Some)))
        })
    };

    view! {
        <div class="row picture" role="group" aria-label=t(label)>
            <span class="thumbnail">{move || url.get().map(|url| view! { <img src=url alt="" /> })}</span>
            <FileButton label accept="image/*" on_file=Callback::new(choose) />
            <Button
                label=w::REMOVE
                icon=Glyph::Bin
                icon_only=true
                disabled=move || url.read().is_none()
                on_press=move || page.send(SettingsEvent::SetPicture(subject, Ok(None)))
            />
        </div>
    }
}
