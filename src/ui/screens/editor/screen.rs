use leptos::{ev, prelude::*};

use super::{
    canvas::Canvas,
    tools::{Dimensions, Tools},
};
use crate::{
    app::{catalogue, history::Dialog, keys, notices::Notice, workshop::Saved},
    formats::{Link, Route},
    play::{Editor, Flaw, Tool},
    rules::Rules,
    shapes::ratio,
    ui::{
        context::{tr, use_files, use_navigation, use_notices, use_sharing, use_workshop},
        hooks::listen_last,
        notices::Notices,
        widgets::{Button, ButtonKind, Glyph, Icon, LiveText},
    },
    words::{self as w, Say},
};

#[component]
pub fn EditorScreen() -> impl IntoView {
    let (workshop, navigation) = (use_workshop(), use_navigation());
    let tool = RwSignal::new(Tool::Wall);
    let size = workshop.select(|editor| editor.map().size());
    // While a stroke is being drawn the level is bound to be unfinished, so the last finding stands.
    let flaw = Memo::new(move |last: Option<&Option<Flaw>>| {
        workshop.with(|workshop| {
            if workshop.editor.is_drawing() { last.cloned().flatten() } else { workshop.editor.flaw() }
        })
    });
    let advice = move || tr(flaw.get().map_or_else(|| w::tool(tool.get()).1.phrase(), |flaw| flaw.phrase()));
    use_shortcuts();

    view! {
        <div class="editor" style=("--ratio", move || ratio(size.get()))>
            <Header />
            <div class="stage">
                <Canvas tool flaw />
            </div>
            <div class="cards">
                <Show when=move || navigation.dialog().is_none()>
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
    let (workshop, navigation) = (use_workshop(), use_navigation());
    let title = workshop.select(|editor| catalogue::kind_title(&editor.setup()));
    let saved = Memo::new(move |_| workshop.with(|workshop| workshop.saved));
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
                on_press=move || navigation.go_home()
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
                disabled=workshop.select(|editor| !editor.can_undo())
                on_press=move || workshop.edit(Editor::undo)
            />
            <Button
                label=w::REDO
                icon=Glyph::Redo
                icon_only=true
                disabled=workshop.select(|editor| !editor.can_redo())
                on_press=move || workshop.edit(Editor::redo)
            />
        </header>
    }
}

#[component]
fn Actions() -> impl IntoView {
    let (workshop, navigation, notices, sharing) =
        (use_workshop(), use_navigation(), use_notices(), use_sharing());
    let playable = move || {
        let rules = Rules::new(workshop.with(|workshop| workshop.editor.setup()));
        rules.map_err(|error| notices.show(Notice::alert(error))).ok()
    };
    let try_it = move || {
        if playable().is_some() {
            // A trial is played from the store, so that it outlives a reload.
            workshop.save();
            navigation.go(Link::to_level(Route::Try, workshop.id()));
        }
    };
    let check = move || {
        if playable().is_some() {
            navigation.show(Dialog::Check);
        }
    };
    let share = move || {
        if let Some(rules) = playable() {
            sharing.share(workshop.share(&rules));
        }
    };
    view! {
        <div class="actions">
            <Button label=w::TRY_IT icon=Glyph::Play kind=ButtonKind::Primary on_press=try_it />
            <Button label=w::CHECK icon=Glyph::Bulb on_press=check />
            <Button
                label=w::RULES
                icon=Glyph::Settings
                on_press=move || navigation.show(Dialog::LevelRules)
            />
            <Button label=w::MY_LEVELS icon=Glyph::Menu on_press=move || navigation.show(Dialog::Levels) />
            <Button label=w::SHARE icon=Glyph::Share on_press=share />
        </div>
    }
}

/// Undo, redo and paste, while no dialog is in front.
fn use_shortcuts() {
    let (workshop, navigation, files) = (use_workshop(), use_navigation(), use_files());
    listen_last(ev::keydown, move |event| {
        if navigation.dialog().is_some() || !(event.ctrl_key() || event.meta_key()) {
            return;
        }
        let key = keys::shortcut(&event.key(), event.code());
        let change = match (key.as_str(), event.shift_key()) {
            ("KeyZ", false) => Editor::undo,
            ("KeyZ", true) | ("KeyY", _) => Editor::redo,
            _ => return,
        };
        event.prevent_default();
        workshop.edit(change);
    });
    listen_last(ev::paste, move |event| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok());
        if let Some(text) = text.filter(|text| !text.trim().is_empty() && navigation.dialog().is_none()) {
            files.open(text.as_bytes());
        }
    });
}
