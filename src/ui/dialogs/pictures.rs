use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    app::notices::Notice,
    browser::picture::{PictureError, round_thumbnail},
    store::{NotSaved, Picture, Subject},
    ui::{
        context::{t, use_appearance, use_notices},
        widgets::{Button, FileButton, Glyph},
    },
    words::{self as w, Text},
};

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
    let (appearance, notices) = (use_appearance(), use_notices());
    let url = Memo::new(move |_| appearance.picture(subject));
    let keep = move |picture: Option<&Picture>| match appearance.set_picture(subject, picture) {
        Ok(()) => notices.clear_answers(),
        Err(NotSaved) => notices.show(Notice::alert(w::PICTURE_NOT_SAVED)),
    };
    let choose = move |file: File| {
        spawn_local(async move {
            match round_thumbnail(&file).await {
                Ok(picture) => keep(Some(&picture)),
                Err(PictureError::Unreadable) => notices.show(Notice::alert(w::NOT_A_PICTURE)),
                Err(PictureError::TooLarge) => notices.show(Notice::alert(w::PICTURE_TOO_LARGE)),
            }
        });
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
                on_press=move || keep(None)
            />
        </div>
    }
}
