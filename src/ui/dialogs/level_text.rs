use leptos::prelude::*;

use crate::{
    app::{
        notices::Notice,
        reader::{self, Content, ReadError},
        sharing::file_name,
    },
    browser::files,
    formats::{Link, Route},
    play::Editor,
    ui::{
        context::{t, use_navigation, use_notices, use_workshop},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
};

/// The level as a description, to copy, paste over or save.
#[component]
pub fn LevelText() -> impl IntoView {
    let (workshop, navigation, notices) = (use_workshop(), use_navigation(), use_notices());
    let drawn = workshop.select(Editor::text);
    let text = move || workshop.typed_text.get().unwrap_or_else(|| drawn.get());

    let use_text = move || match reader::read(text().as_bytes()) {
        Ok(Content::Level(level)) => {
            let remarks = level.remarks();
            workshop.edit(|editor| editor.load(level.setup));
            workshop.typed_text.set(None);
            if navigation.is_editing() {
                navigation.close()
            } else {
                navigation.go(Link::to_level(Route::Edit, workshop.id()))
            }
            if !remarks.is_empty() {
                notices.show(Notice::alert(remarks));
            }
        }
        Ok(Content::Export | Content::Link(_)) => notices.show(Notice::alert(ReadError::Nothing)),
        Err(error) => notices.show(Notice::alert(error)),
    };
    let save = move || {
        files::download(&workshop.with(|workshop| file_name(&workshop.editor.setup(), "level")), &text())
    };

    view! {
        <textarea
            class="level"
            spellcheck="false"
            autocapitalize="off"
            aria-label=t(w::AS_TEXT)
            prop:value=text
            on:input:target=move |event| workshop.typed_text.set(Some(event.target().value()))
        />
        <div class="actions">
            <Button label=w::USE_TEXT kind=ButtonKind::Primary on_press=use_text />
            <Button label=w::SAVE_AS_FILE icon=Glyph::File on_press=save />
            <Show when=move || workshop.typed_text.read().is_some()>
                <Button label=w::UNDO icon=Glyph::Undo on_press=move || workshop.typed_text.set(None) />
            </Show>
        </div>
    }
}
