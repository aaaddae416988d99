use leptos::prelude::*;

use crate::{
    app::puzzle::{PuzzleEvent, PuzzleModel},
    session::Action,
    ui::{
        state::{tr, use_page},
        widgets::{Button, Glyph, LiveText},
    },
    words as w,
};

#[component]
pub fn PuzzleControls() -> impl IntoView {
    let page = use_page();
    let puzzle = page.select(PuzzleModel::of);
    let cannot_undo = Signal::derive(move || !puzzle.read().can_undo);

    view! {
        <p class="remark" class:is-empty=move || puzzle.read().remark.is_empty() role="status">
            <LiveText text=move || tr(puzzle.read().remark.clone()) />
        </p>
        <div class="actions puzzle-controls">
            <Button
                label=move || tr(puzzle.read().undo_label.clone())
                icon=Glyph::Undo
                disabled=cannot_undo
                on_press=move || page.send(PuzzleEvent::Undo)
            />
            <Button
                attr:aria-keyshortcuts="H"
                label=move || tr(puzzle.read().hint_label)
                icon=Glyph::Bulb
                on_press=move || page.send(PuzzleEvent::ToggleHint)
            />
            <Button label=w::START_OVER icon=Glyph::Restart disabled=cannot_undo on_press=move || page.send(Action::Restart) />
        </div>
    }
}
