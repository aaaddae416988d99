use leptos::prelude::*;

use super::Dialog;
use crate::{
    browser::files,
    rules::{Setup, description},
    store::Levels,
    ui::{
        cards, icons,
        state::State,
        widgets::{Button, FileButton},
        words as w,
    },
};

#[component]
pub fn LevelList() -> impl IntoView {
    let state = State::get();
    let levels: Levels = state.with_vault(|vault| vault.load());
    let row = |level: String| {
        let setup = description::read(&level).map(|reading| reading.setup).unwrap_or_default();
        let size = setup.map.as_ref().map_or(setup.size, |map| map.size());
        let opened = level.clone();
        let is_asking = RwSignal::new(false);
        let delete = move || {
            if is_asking.get_untracked() {
                state.with_vault(|vault| vault.update(&mut |levels: &mut Levels| levels.remove(&level)));
                state.show(Dialog::Levels);
            } else {
                is_asking.set(true);
            }
        };
        let delete_label =
            move || if is_asking.get() { w::REALLY_DELETE } else { w::DELETE }.get().to_owned();
        view! {
            <li>
                <Button label=cards::title(&setup) class="plain name" on_press=move || state.open_level(&opened, true) />
                <span class="help">{size.to_string()}</span>
                <Button label=delete_label icon=icons::BIN class="plain" on_press=delete />
            </li>
        }
        .into_any()
    };
    let save = move || {
        state.with_vault(|vault| vault.save_level(&state.editor.read_untracked().text()));
        state.dialog.set(Some(Dialog::Levels));
    };
    view! {
        <div class="row">
            <Button label=w::SAVE_LEVEL class="primary" on_press=save />
            <Button label=w::NEW_LEVEL on_press=move || state.open_level(&description::print(&Setup::default()), false) />
            <FileButton label=w::OPEN_FILE.get() on_file=move |file| state.open_file(file) />
            <Button label=w::AS_TEXT on_press=move || state.show(Dialog::LevelText) />
        </div>
        {levels.0.is_empty().then(|| view! { <p class="help">{w::NO_LEVELS.get()}</p> })}
        <ol class="list">{levels.0.into_iter().rev().map(row).collect_view()}</ol>
    }
}

/// The level as a description, to copy, paste over or save.
#[component]
pub fn LevelText() -> impl IntoView {
    let state = State::get();
    let text = StoredValue::new(state.editor.read().text());
    view! {
        <textarea
            class="level"
            spellcheck="false"
            autocapitalize="off"
            aria-label=w::AS_TEXT.get()
            prop:value=text.get_value()
            on:input=move |event| text.set_value(event_target_value(&event))
        />
        <div class="row">
            <Button label=w::USE_TEXT class="primary" on_press=move || state.retype_level(&text.get_value()) />
            <Button label=w::SAVE_AS_FILE on_press=move || files::download("snake-level.txt", &text.get_value()) />
        </div>
    }
}
