use crate::{
    app::{moving::MoveEvent, records::RecordsEvent},
    browser::install::hide_manifest,
    ui::{
        state::{t, use_page},
        widgets::{Button, Glyph},
    },
    words as w,
};
use leptos::prelude::*;

/// How to install on iOS. An app there has storage of its own, so the progress goes along in its address.
#[component]
pub fn Install() -> impl IntoView {
    let page = use_page();
    on_cleanup(hide_manifest());
    let needs_a_file =
        page.select(|page| page.packed.as_ref().is_some_and(|it| it.leaves_some || it.code.is_none()));
    view! {
        <p>{t(w::SAFARI_FORGETS)}</p>
        <ol class="steps">
            {[w::INSTALL_STEP_SHARE, w::INSTALL_STEP_ADD, w::INSTALL_STEP_OPEN]
                .map(|step| view! { <li>{t(step)}</li> })}
        </ol>
        <p class="help">{t(w::INSTALL_IF_EMPTY)}</p>
        <Button label=w::COPY_THE_LINK icon=Glyph::Copy on_press=move || page.send(MoveEvent::CopyLink) />
        <Show when=move || needs_a_file.get()>
            <p class="help">{t(w::LEAVES_SOME)}</p>
            <Button label=w::SAVE_AS_FILE icon=Glyph::File on_press=move || page.send(RecordsEvent::Export) />
        </Show>
    }
}
