use crate::{
    app::{
        page::Page,
        sharing::{ShareEvent, share::Share},
    },
    ui::{
        state::{t, use_page},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
};
use leptos::prelude::*;

#[component]
pub fn ShareLink() -> impl IntoView {
    let share = use_page().select(|page| page.share.clone());
    move || share.get().map(|share| view! { <LinkOrFile share /> })
}

#[component]
fn LinkOrFile(share: Share) -> impl IntoView {
    let page = use_page();
    let is_too_long = share.is_too_long();
    let too_long = if share.level.is_some() { w::LEVEL_TOO_LONG_FOR_A_LINK } else { w::TOO_LONG_FOR_A_LINK };
    let lacks_a_result = page.with(Page::is_editing) && share.lacks_a_result();

    view! {
        <Show when=move || !is_too_long fallback=move || view! { <p>{t(too_long)}</p> }>
            <textarea
                class="link"
                readonly
                aria-label=t(w::LINK)
                prop:value=page.select(Page::shared_text)
                on:focus:target=|event| event.target().select()
            />
            {lacks_a_result.then(|| view! { <p class="help">{t(w::TRY_FOR_A_RESULT)}</p> })}
        </Show>
        <div class="actions">
            <Show when=move || !is_too_long>
                <Button
                    label=w::COPY
                    icon=Glyph::Copy
                    kind=ButtonKind::Primary
                    on_press=move || page.send(ShareEvent::Copy)
                />
            </Show>
            <Button
                label=w::SAVE_AS_FILE
                icon=Glyph::File
                on_press=move || page.send(ShareEvent::SaveAsFile)
            />
        </div>
    }
}
