use crate::{
    app::editor::EditorEvent,
    ui::{
        state::{t, use_page},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
};
use leptos::prelude::*;

/// The level as a description, to copy, paste over or save.
#[component]
pub fn LevelText() -> impl IntoView {
    let page = use_page();
    view! {
        <textarea
            class="level"
            spellcheck="false"
            autocapitalize="off"
            aria-label=t(w::AS_TEXT)
            prop:value=page.select(|page| page.draft.text())
            on:input:target=move |event| page.send(EditorEvent::TypeText(Some(event.target().value())))
        />
        <div class="actions">
            <Button
                label=w::USE_TEXT
                kind=ButtonKind::Primary
                on_press=move || page.send(EditorEvent::UseText)
            />
            <Button
                label=w::SAVE_AS_FILE
                icon=Glyph::File
                on_press=move || page.send(EditorEvent::SaveText)
            />
            <Show when=move || page.with(|page| page.draft.typed_text.is_some())>
                <Button
                    label=w::UNDO
                    icon=Glyph::Undo
                    on_press=move || page.send(EditorEvent::TypeText(None))
                />
            </Show>
        </div>
    }
}
