//! The page behind the Make door.

use crate::{
    app::{
        editor::{
            EditorEvent,
            draft::{is_readable, setup_of},
            starters::Starter,
        },
        files::FileEvent,
        games::catalogue,
        navigation::Dialog,
        page::{Offer, Page},
    },
    browser::clock::local_date_and_time,
    editor::Editor,
    formats::{Link, Route},
    rules::Rules,
    store::OwnLevel,
    ui::{
        board::{Frame, MapDrawing},
        dialog_link::DialogLink,
        hooks::choose_file,
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, FileButton, Fold, Glyph},
    },
    words as w,
    words::{Phrase, ToPhrase},
};
use leptos::{either::Either, prelude::*};

/// Each row has a picture to draw.
const ROWS_AT_A_TIME: usize = 8;

#[component]
pub fn LevelList() -> impl IntoView {
    let page = use_page();
    let listed = |is_deleted: bool| {
        page.select(move |page| {
            Vec::from_iter(page.own_levels.iter().filter(|level| level.is_deleted == is_deleted).cloned())
        })
    };
    let (kept, deleted) = (listed(false), listed(true));

    view! {
        <div class="actions">
            <Button
                label=w::NEW_LEVEL
                icon=Glyph::Plus
                kind=ButtonKind::Primary
                on_press=move || page.send(EditorEvent::New)
            />
            <FileButton label=w::OPEN_FILE on_file=choose_file(FileEvent::Open) />
        </div>
        <Show when=move || page.with(Page::is_editing)>
            <OpenLevelActions />
        </Show>
        <Fold label=w::START_FROM starts_open=kept.read_untracked().is_empty()>
            <div class="starters">{Starter::ALL.map(|starter| view! { <StarterCard starter /> })}</div>
        </Fold>
        <Rows levels=kept />
        <Show when=move || !deleted.read().is_empty()>
            <details>
                <summary>{t(w::RECENTLY_DELETED)}</summary>
                <Rows levels=deleted />
            </details>
        </Show>
    }
}

#[component]
fn StarterCard(starter: Starter) -> impl IntoView {
    let page = use_page();
    view! {
        <button class="card" on:click=move |_| page.send(EditorEvent::StartFrom(starter))>
            <LevelPicture editor=Editor::new(starter.rules().setup().clone()) />
            {t(starter.name)}
        </button>
    }
}

#[component]
fn Rows(levels: Memo<Vec<OwnLevel>>) -> impl IntoView {
    let (most, set_most) = signal(ROWS_AT_A_TIME);
    let shown = move || Vec::from_iter(levels.read().iter().take(most.get()).cloned());
    let row = |level: OwnLevel| match level.is_deleted {
        true => Either::Left(view! { <DeletedRow level /> }),
        false => Either::Right(view! { <LevelRow level /> }),
    };

    view! {
        <ul class="levels">
            <For each=shown key=|level| (level.id, level.text.clone(), level.is_saved) children=row />
        </ul>
        <Show when=move || { levels.read().len() > most.get() }>
            <Button label=w::SHOW_MORE on_press=move || *set_most.write() += ROWS_AT_A_TIME />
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
            <Button
                label=w::MAKE_A_COPY
                icon=Glyph::Copy
                kind=ButtonKind::Plain
                on_press=move || page.send(EditorEvent::Copy)
            />
            <DialogLink label=w::AS_TEXT icon=Glyph::Text to=Dialog::LevelText />
        </div>
    }
}

#[component]
fn LevelRow(level: OwnLevel) -> impl IntoView {
    let page = use_page();
    let (id, is_saved, editor) = (level.id, level.is_saved, Editor::new(setup_of(&level)));
    let (title, size) = (t(catalogue::kind_title(&editor.setup())), editor.map().size());
    let (is_readable, changed) = (is_readable(&level), level.changed);
    let is_broken = Rules::new(editor.setup()).is_err();
    let is_open = move || page.with(|page| page.is_editing() && page.draft.id == id);
    let details = move || {
        let notes = [
            Some(size.phrase()),
            // The first release's levels have no date.
            (changed > 0).then(|| local_date_and_time(changed, page.with(Page::language).tag()).phrase()),
            is_open().then(|| w::IS_OPEN.phrase()),
            is_broken.then(|| w::NOT_PLAYABLE.phrase()),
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
                    <span class="help" class:problem=!is_saved || is_broken prop:textContent=details />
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
            <Button
                label=w::RESTORE
                icon=Glyph::Undo
                on_press=move || page.send(Offer::RestoreLevel(level.id))
            />
        </li>
    }
}

#[component]
fn LevelPicture(editor: Editor) -> impl IntoView {
    let (map, mode, wraps) = (editor.map().clone(), editor.mode(), editor.wraps());
    let has_gravity = editor.has_gravity();
    view! {
        <Frame size=map.size() mode wraps>
            <MapDrawing map wraps has_gravity />
        </Frame>
    }
}
