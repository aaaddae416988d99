use super::{
    canvas::Canvas,
    tools::{Dimensions, Tools},
    viewport::Viewport,
};
use crate::{
    app::{
        editor::{EditorEvent, draft::Saved},
        games::catalogue,
        navigation::{Dialog, Navigate},
        page::Page,
    },
    editor::{Flaw, Tool},
    shapes::ratio,
    ui::{
        notices::Notices,
        state::{tr, use_page},
        widgets::{Button, ButtonKind, Glyph, Icon, LiveText},
    },
    words as w,
    words::ToPhrase,
};
use leptos::prelude::*;

#[component]
pub fn EditorScreen() -> impl IntoView {
    let page = use_page();
    let tool = RwSignal::new(Tool::Wall);
    let size = page.select(|page| page.draft.editor.map().size());
    // While a stroke is being drawn the level is bound to be unfinished, so the last finding stands.
    let flaw = Memo::new(move |last: Option<&Option<Flaw>>| {
        page.with(|page| {
            if page.draft.editor.is_drawing() { last.cloned().flatten() } else { page.draft.editor.flaw() }
        })
    });
    let advice = move || tr(flaw.get().map_or_else(|| w::tool(tool.get()).1.phrase(), |flaw| flaw.phrase()));

    view! {
        <div class="editor" style=("--ratio", move || ratio(size.get()))>
            <Header />
            <Viewport>
                <Canvas tool flaw />
            </Viewport>
            <div class="cards">
                <Show when=move || page.with(Page::dialog).is_none()>
                    <Notices />
                </Show>
            </div>
            <div class="workbench">
                <p class="advice" class:problem=move || flaw.read().is_some() role="status">
                    <LiveText text=advice />
                </p>
                <Tools tool />
                <Dimensions />
                <Actions />
            </div>
        </div>
    }
}

/// Which level is open, and whether it is saved.
#[component]
fn Header() -> impl IntoView {
    let page = use_page();
    let title = page.select(|page| catalogue::kind_title(&page.draft.editor.setup()));
    let saved = page.select(|page| page.draft.saved);
    let state = Memo::new(move |_| match saved.get() {
        Saved::NothingYet => (w::SAVES_AS_YOU_DRAW, Glyph::Pencil),
        Saved::Yes => (w::SAVED, Glyph::Check),
        Saved::No => (w::NOT_SAVED, Glyph::Warning),
    });
    view! {
        <header>
            <Button
                label=w::BACK_TO_GAME
                icon=Glyph::Back
                icon_only=true
                on_press=move || page.send(Navigate::Home)
            />
            <div class="level-title">
                <h2>
                    <LiveText text=move || tr(title.get()) />
                </h2>
                <p class:problem=move || saved.get() == Saved::No aria-live="polite">
                    <Icon glyph=Signal::derive(move || state.get().1) />
                    <LiveText text=move || tr(state.get().0) />
                </p>
            </div>
            <Button
                label=w::UNDO
                icon=Glyph::Undo
                icon_only=true
                disabled=page.select(|page| !page.draft.editor.can_undo())
                on_press=move || page.send(EditorEvent::Undo)
            />
            <Button
                label=w::REDO
                icon=Glyph::Redo
                icon_only=true
                disabled=page.select(|page| !page.draft.editor.can_redo())
                on_press=move || page.send(EditorEvent::Redo)
            />
        </header>
    }
}

#[component]
fn Actions() -> impl IntoView {
    let page = use_page();
    view! {
        <div class="actions">
            <Button
                label=w::TRY_IT
                icon=Glyph::Play
                kind=ButtonKind::Primary
                on_press=move || page.send(EditorEvent::Try)
            />
            <Button label=w::CHECK icon=Glyph::Bulb on_press=move || page.send(EditorEvent::Check) />
            <Button label=w::RULES icon=Glyph::Settings on_press=move || page.show(Dialog::LevelRules) />
            <Button label=w::MY_LEVELS icon=Glyph::Menu on_press=move || page.show(Dialog::Levels) />
            <Button label=w::SHARE icon=Glyph::Share on_press=move || page.send(EditorEvent::Share) />
        </div>
    }
}
