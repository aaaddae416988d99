//! The level editor's page.

mod canvas;
mod draft;

use leptos::prelude::*;

use super::{
    dialogs::Dialog,
    icons,
    notices::Notice,
    state::State,
    widgets::Button,
    words::{self as w, Text},
};
use crate::{
    formats::{Route, play_fragment},
    grid::Size,
    play::{Editor, Flaw, Tool},
    rules::{Rules, Setup},
    shapes::ratio,
};

#[component]
pub fn EditorPage() -> impl IntoView {
    let state = State::get();
    let editor = state.editor;
    let tool = RwSignal::new(0_u32);
    // While a stroke is being drawn the level is bound to be unfinished, so the last finding stands.
    let flaw = Memo::new(move |last: Option<&Option<Flaw>>| match editor.read() {
        editor if editor.is_drawing() => last.cloned().flatten(),
        editor => editor.flaw(),
    });
    let if_playable = move |act: fn(State, &Setup)| {
        move || match Rules::new(editor.with_untracked(Editor::setup)) {
            Ok(rules) => act(state, rules.setup()),
            Err(error) => state.notify(Notice::alert(w::rules_error(&error))),
        }
    };
    let tool_button = move |(index, kind): (u32, Tool)| {
        let icon = [icons::WALL, icons::FOOD, icons::POISON, icons::PORTAL, icons::SNAKE, icons::ERASER]
            [kind as usize];
        view! { <Button label=w::tool(kind).0 icon=icon is_pressed=move || tool.get() == index on_press=move || tool.set(index) /> }.into_any()
    };
    let tool = Signal::derive(move || Tool::ALL[tool.get() as usize]);
    let size = move || editor.read().map().size();
    view! {
        <div class="editor" style=("--ratio", move || ratio(size()))>
            <header>
                <Button label=w::BACK_TO_GAME icon=icons::LEFT class="icon-only" on_press=move || state.resume_at_home() />
                <h2>{w::LEVEL_EDITOR.get()}</h2>
                <Button label=w::UNDO icon=icons::UNDO class="icon-only" is_disabled=move || !editor.read().can_undo() on_press=move || state.edit(&mut Editor::undo) />
                <Button label=w::REDO icon=icons::REDO class="icon-only" is_disabled=move || !editor.read().can_redo() on_press=move || state.edit(&mut Editor::redo) />
            </header>
            <div class="stage">
                <canvas::Canvas tool=tool flaw=flaw />
            </div>
            <div class="workbench">
                <p class=move || String::from(if flaw.read().is_some() { "advice problem" } else { "advice" }) role="status">
                    {move || flaw.read().as_ref().map_or_else(|| w::tool(tool.get()).1.into(), w::flaw)}
                </p>
                <div class="tools" role="group" aria-label=w::TOOLS.get()>{(0..).zip(Tool::ALL).map(tool_button).collect_view()}</div>
                <div class="sides">
                    <Dimension labels=[w::NARROWER, w::WIDER] side=|size| &mut size.width />
                    <span aria-hidden="true">"×"</span>
                    <Dimension labels=[w::SHORTER, w::TALLER] side=|size| &mut size.height />
                </div>
                <div class="actions">
                    <Button label=w::TRY_IT icon=icons::PLAY class="primary" on_press=if_playable(|state, _| state.go(Route::Try)) />
                    <Button label=w::RULES on_press=move || state.show(Dialog::LevelRules) />
                    <Button label=w::MY_LEVELS on_press=move || state.show(Dialog::Levels) />
                    <Button label=w::SHARE on_press=if_playable(|state, setup| state.share_fragment(&play_fragment(setup))) />
                </div>
            </div>
        </div>
    }
}

/// Sets the width or the height.
#[component]
fn Dimension(labels: [Text; 2], side: fn(&mut Size) -> &mut u8) -> impl IntoView {
    let state = State::get();
    let cells = move || *side(&mut state.editor.read().map().size());
    let change = move |by: i8| {
        move || {
            state.edit(&mut |editor| {
                let mut size = editor.map().size();
                *side(&mut size) =
                    side(&mut size).saturating_add_signed(by).clamp(Size::MIN_SIDE, Size::MAX_SIDE);
                editor.resize(size);
            });
        }
    };
    view! {
        <div class="stepper">
            <Button label=labels[0] icon=icons::MINUS class="icon-only" on_press=change(-1) />
            <span aria-live="polite">{move || cells().to_string()}</span>
            <Button label=labels[1] icon=icons::PLUS class="icon-only" on_press=change(1) />
        </div>
    }
}
