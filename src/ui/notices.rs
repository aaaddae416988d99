use leptos::prelude::*;

use super::{
    context::{t, use_notices},
    widgets::{Button, ButtonKind, Glyph, Progress},
};
use crate::{
    app::notices::{Notice, Offer, Tone},
    words as w,
};

#[component]
pub fn Notices(
    /// Holds back what the player didn't ask about.
    #[prop(optional, into)]
    is_busy: Signal<bool>,
) -> impl IntoView {
    let notices = use_notices();
    let importing = notices.importing;
    let shown = move || {
        notices.all().into_iter().filter(|notice| notice.is_answer() || !is_busy.get()).collect::<Vec<_>>()
    };
    view! {
        <For each=shown key=Notice::clone let:notice>
            <NoticeBar notice />
        </For>
        <Show when=move || importing.percent().is_some()>
            <div class="notice">
                <Progress label=w::IMPORTING percent=Signal::derive(move || importing.percent()) />
            </div>
        </Show>
    }
}

#[component]
fn NoticeBar(notice: Notice) -> impl IntoView {
    let notices = use_notices();
    let (text, offer, is_alert) = (t(notice.text.clone()), notice.offer, notice.tone == Tone::Alert);
    view! {
        <div class="notice" class:is-alert=is_alert>
            <p role=if is_alert { "alert" } else { "status" }>{text}</p>
            {offer.map(|offer| view! { <OfferButton offer /> })}
            <Button
                label=w::DISMISS
                icon=Glyph::Close
                icon_only=true
                kind=ButtonKind::Plain
                on_press=move || notices.dismiss(&notice)
            />
        </div>
    }
}

#[component]
fn OfferButton(offer: Offer) -> impl IntoView {
    let notices = use_notices();
    let label = match offer {
        Offer::CopyLink => w::COPY_THE_LINK,
        Offer::RestoreLevel(_) => w::UNDO,
        Offer::Update => w::UPDATE,
        Offer::Journey => w::SET_OUT,
        Offer::Wear(_) => w::WEAR_IT,
    };
    view! { <Button label on_press=move || notices.accept(offer) /> }
}
