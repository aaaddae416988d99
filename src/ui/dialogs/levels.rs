//! The page behind the Make door.

use leptos::prelude::*;

use crate::{
    app::{
        catalogue,
        history::Dialog,
        workshop::{is_readable, setup_of},
    },
    browser::clock,
    formats::{LevelId, Link, Route},
    play::Editor,
    rules::Key,
    store::Level,
    ui::{
        board::{Frame, MapDrawing},
        context::{t, tr, use_files, use_navigation, use_workshop},
        widgets::{Button, ButtonKind, FileButton, Glyph},
    },
    words::{self as w, Phrase, Say},
};

#[component]
pub fn Levels() -> impl IntoView {
    let (workshop, navigation, files) = (use_workshop(), use_navigation(), use_files());
    let levels = Memo::new(move |_| workshop.levels());
    let listed = move |is_deleted: bool| {
        levels.get().into_iter().filter(|level| level.is_deleted == is_deleted).collect::<Vec<_>>()
    };
    let key = |level: &Level| (level.id, level.text.clone(), level.is_saved);
    let new_level = move || navigation.go(Link::to_level(Route::Edit, LevelId(clock::random())));
    view! {
        <div class="actions">
            <Button label=w::NEW_LEVEL icon=Glyph::Plus kind=ButtonKind::Primary on_press=new_level />
            <FileButton label=w::OPEN_FILE on_file=Callback::new(move |file| files.open_file(file)) />
        </div>
        <Show when=move || navigation.is_editing()>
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
    let (workshop, navigation) = (use_workshop(), use_navigation());
    let copy = move || {
        let mut setup = workshop.with(|workshop| workshop.editor.setup());
        let name = tr(w::COPY_NAME.fill(&[&catalogue::kind_title(&setup)]));
        // A name that would then be too long stays as it is.
        setup.set(Key::Name, &name).ok();
        workshop.copy(setup);
        navigation.go(Link::to_level(Route::Edit, workshop.id()));
    };
    view! {
        <div class="links" role="group" aria-label=t(w::IS_OPEN)>
            <Button
                label=w::SAVE_LEVEL
                icon=Glyph::Check
                kind=ButtonKind::Plain
                on_press=move || workshop.save()
            />
            <Button label=w::MAKE_A_COPY icon=Glyph::Copy kind=ButtonKind::Plain on_press=copy />
            <Button
                label=w::AS_TEXT
                icon=Glyph::Text
                kind=ButtonKind::Plain
                on_press=move || navigation.show(Dialog::LevelText)
            />
        </div>
    }
}

#[component]
fn LevelRow(level: Level) -> impl IntoView {
    let (workshop, navigation) = (use_workshop(), use_navigation());
    let (id, is_saved, editor) = (level.id, level.is_saved, Editor::new(setup_of(&level)));
    let (title, size) = (t(catalogue::kind_title(&editor.setup())), editor.map().size());
    let is_readable = is_readable(&level);
    let is_open = move || navigation.is_editing() && workshop.with(|workshop| workshop.id == id);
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
    let delete = move || if is_asking.get() { workshop.delete(&level) } else { is_asking.set(true) };
    view! {
        <li>
            <button
                class="plain level"
                aria-label=title
                disabled=!is_readable
                on:click=move |_| navigation.go(Link::to_level(Route::Edit, id))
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
fn DeletedRow(level: Level) -> impl IntoView {
    let (workshop, editor) = (use_workshop(), Editor::new(setup_of(&level)));
    let title = catalogue::kind_title(&editor.setup());
    view! {
        <li>
            <p class="level">
                <LevelPicture editor />
                {t(title)}
            </p>
            <Button label=w::RESTORE icon=Glyph::Undo on_press=move || workshop.restore(level.id) />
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
