use crate::{
    app::{
        moving::{
            MoveEvent,
            packed::{Packed, Qr},
        },
        records::RecordsEvent,
    },
    ui::{
        friends::PasteField,
        qr_code::QrCode,
        state::{t, use_page},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
};
use leptos::{either::Either, prelude::*};

#[component]
pub fn Move() -> impl IntoView {
    let page = use_page();
    let packed = page.select(|page| Some((page.packed.clone()?, page.move_link())));
    let contents = move |(Packed { holdings, leaves_some, .. }, link): (Packed, Option<String>)| {
        let why_a_file =
            if link.is_none() { Some(w::TOO_MUCH_TO_LINK) } else { leaves_some.then_some(w::LEAVES_SOME) };
        view! {
            {link.map(|link| view! { <MoveLink link /> })}
            <p class="help">{t(w::IT_HOLDS.fill(&[&holdings]))} " " {t(w::MOVE_IS_PRIVATE)}</p>
            {why_a_file
                .map(|why| {
                    view! {
                        <p>{t(why)}</p>
                        <Button
                            label=w::SAVE_AS_FILE
                            icon=Glyph::File
                            on_press=move || page.send(RecordsEvent::Export)
                        />
                    }
                })}
        }
    };
    view! {
        {move || packed.get().map(contents)}
        <PasteField label=w::PASTE_MOVE />
    }
}

/// `#move-link` is a part of the page's interface.
#[component]
fn MoveLink(link: String) -> impl IntoView {
    let page = use_page();
    view! {
        <p>{t(w::MOVE_HELP)}</p>
        {match Qr::of(&link) {
            Some(code) => Either::Left(view! { <QrCode code /> }),
            None => Either::Right(view! { <p>{t(w::TOO_MUCH_TO_SCAN)}</p> }),
        }}
        <div class="row">
            <a id="move-link" class="address" href=link.clone() translate="no">
                {link.clone()}
            </a>
            <Button
                label=w::COPY_THE_LINK
                icon=Glyph::Copy
                kind=ButtonKind::Primary
                on_press=move || page.send(MoveEvent::CopyLink)
            />
        </div>
    }
}
