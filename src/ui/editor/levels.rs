//! The page behind the Make door.

use leptos::prelude::*;

use crate::{
    app::{
        editor::{
            EditorEvent,
            draft::{is_readable, setup_of},
        },
        files::FileEvent,
        games::catalogue,
        navigation::Dialog,
        page::{Offer, Page},
    },
    editor::Editor,
    formats::{Link, Route},
    store::OwnLevel,
    ui::{
        board::{Frame, MapDrawing},
        dialog_link::DialogLink,
        hooks::choose_file,
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, FileButton, Glyph},
    },
    words as w,
    words::{Phrase, Say},
};

#[component]
pub fn LevelList() -> impl IntoView {
    let page = use_page();
    let levels = page.select(|page| page.own_levels.clone());
    let listed = move |is_deleted: bool| {
        levels.get().into_iter().filter(|level| level.is_deleted == is_deleted).collect::<Vec<_>>()
    };
    let key = |level: &OwnLevel| (level.id, level.text.clone(), level.is_saved);

    view! {
        <div class="actions">
            <Button label=w::NEW_LEVEL icon=Glyph::Plus kind=ButtonKind::Primary on_press=move || page.send(EditorEvent::New) />
            <FileButton label=w::OPEN_FILE on_file=choose_file(FileEvent::Open) />
        </div>
        <Show when=move || page.with(Page::is_editing)>
            <OpenLevelActions />
        </Show>
        <Show when=move || listed(false).is_empty()>
            <p class="help empty">{t(w::NO_LEVELS)}</p>
        </Show>
        <ul class="levels">
            <For each=move || listed(false) key=key let:level>
                <LevelRow level />
            </For>
        </ul>
        <Show when=move || !listed(true).is_empty()>
            <details>
                <summary>{t(w::RECENTLY_DELETED)}</summary>
                <ul class="levels">
                    <For each=move || listed(true) key=key let:level>
                        <DeletedRow level />
                    </For>
                </ul>
            </details>
        </Show>
    }
}

#[component]
fn OpenLevelActions() -> impl IntoView {
    let page = use_page();
    view! {
        <div class="links" role="group" aria-label=t(w::IS_OPEN)>
            <Button
                label=w::SAVE_LEVEL
                icon=Glyph::Check
                kind=ButtonKind::Plain
                on_press=move || page.send(EditorEvent::Save)
            />
            <Button label=w::MAKE_A_COPY icon=Glyph::Copy kind=ButtonKind::Plain on_press=move || page.send(EditorEvent::Copy) />
            <DialogLink label=w::AS_TEXT icon=Glyph::Text to=Dialog::LevelText />
        </div>
    }
}

#[component]
fn LevelRow(level: OwnLevel) -> impl IntoView {
    let page = use_page();
    let (id, is_saved, editor) = (level.id, level.is_saved, Editor::new(setup_of(&level)));
    let (title, size) = (t(catalogue::kind_title(&editor.setup())), editor.map().size());
    let is_readable = is_readable(&level);
    let is_open = move || page.with(|page| page.is_editing() && page.draft.id == id);
    let details = move || {
        let notes = [
            Some(size.phrase()),
            is_open().then(|| w::IS_OPEN.phrase()),
            (!is_readable).then(|| w::LEVEL_TOO_NEW.phrase()),
            (!is_saved).then(|| w::NOT_SAVED.phrase()),
        ];
        tr(Phrase::joined(notes.into_iter().flatten(), " · "))
    };
    let is_asking = RwSignal::new(false);
    let delete =
        move || if is_asking.get() { page.send(EditorEvent::Delete(id)) } else { is_asking.set(true) };
    view! {
        <li>
            <button
                class="plain level"
                aria-label=title
                disabled=!is_readable
                on:click=move |_| page.go(Link::to_level(Route::Edit, id))
            >
                <LevelPicture editor />
                <span>
                    <b>{title}</b>
                    <span class="help" class:problem=!is_saved prop:textContent=details />
                </span>
            </button>
            <Button
                class:is-asking=is_asking
                label=move || tr(if is_asking.get() { w::REALLY_DELETE } else { w::DELETE })
                icon=Glyph::Bin
                kind=ButtonKind::Plain
                on_press=delete
            />
        </li>
    }
}

#[component]
fn DeletedRow(level: OwnLevel) -> impl IntoView {
    let (page, editor) = (use_page(), Editor::new(setup_of(&level)));
    let title = catalogue::kind_title(&editor.setup());
    view! {
        <li>
            <p class="level">
                <LevelPicture editor />
                {t(title)}
            </p>
            <Button label=w::RESTORE icon=Glyph::Undo on_press=move || page.send(Offer::RestoreLevel(level.id)) />
        </li>
    }
}

#[component]
fn LevelPicture(editor: Editor) -> impl IntoView {
    let (map, mode, wraps) = (editor.map().clone(), editor.mode(), editor.wraps());
    view! {
        <Frame size=map.size() mode wraps>
            <MapDrawing map wraps />
        </Frame>
    }
}
