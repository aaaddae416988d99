use leptos::prelude::*;

use crate::{
    app::sharing::Share,
    browser::{files, page},
    ui::{
        context::{t, use_navigation, use_sharing},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
};

#[component]
pub fn ShareLink() -> impl IntoView {
    let sharing = use_sharing();
    move || sharing.current.get().map(|share| view! { <LinkOrFile share /> })
}

#[component]
fn LinkOrFile(share: Share) -> impl IntoView {
    let sharing = use_sharing();
    let is_too_long = share.is_too_long();
    let too_long = if share.level.is_some() { w::LEVEL_TOO_LONG_FOR_A_LINK } else { w::TOO_LONG_FOR_A_LINK };
    let lacks_a_result = untrack(|| use_navigation().is_editing()) && share.message.is_empty();
    // A run's file holds its link.
    let contents = share.level.unwrap_or_else(|| page::link_to(&share.fragment));
    view! {
        <Show when=move || !is_too_long fallback=move || view! { <p>{t(too_long)}</p> }>
            <textarea
                class="link"
                readonly
                aria-label=t(w::LINK)
                prop:value=move || sharing.text()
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
                    on_press=move || sharing.copy()
                />
            </Show>
            <Button
                label=w::SAVE_AS_FILE
                icon=Glyph::File
                on_press=move || files::download(&share.file_name, &contents)
            />
        </div>
    }
}
