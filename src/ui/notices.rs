use super::{
    state::{t, use_page},
    widgets::{Button, ButtonKind, Glyph, Progress},
};
use crate::{
    app::{
        page::{Notice, Page, Tone},
        play::offers::Dismiss,
    },
    store::Import,
    words as w,
};
use leptos::prelude::*;

#[component]
pub fn Notices() -> impl IntoView {
    let page = use_page();
    let import_percent = page.select(|page| page.import.as_ref().map(Import::percent));

    view! {
        <For each=move || page.with(Page::shown_notices) key=Notice::clone let:notice>
            <NoticeBar notice />
        </For>
        <Show when=move || import_percent.get().is_some()>
            <div class="notice">
                <Progress label=w::IMPORTING percent=import_percent />
            </div>
        </Show>
    }
}

#[component]
fn NoticeBar(notice: Notice) -> impl IntoView {
    let page = use_page();
    let (text, offer, is_alert) = (t(notice.text.clone()), notice.offer, notice.tone == Tone::Alert);

    view! {
        <div class="notice" class:is-alert=is_alert>
            <p role=if is_alert { "alert" } else { "status" }>{text}</p>
            {offer.map(|offer| view! { <Button label=t(offer) on_press=move || page.send(offer) /> })}
            <Button
                label=w::DISMISS
                icon=Glyph::Close
                icon_only=true
                kind=ButtonKind::Plain
                on_press=move || page.send(Dismiss(notice.clone()))
            />
        </div>
    }
}
