use crate::{
    app::{
        input::fingers::Hold,
        puzzle::{PuzzleEvent, PuzzleModel},
    },
    session::Action,
    ui::{
        state::{tr, use_page},
        widgets::{Button, Glyph, LiveText},
    },
    words as w,
};
use leptos::prelude::*;

#[component]
pub fn PuzzleControls() -> impl IntoView {
    let page = use_page();
    let puzzle = page.select(PuzzleModel::of);

    view! {
        <p class="remark" class:is-empty=move || puzzle.read().remark.is_empty() role="status">
            <LiveText text=move || tr(puzzle.read().remark.clone()) />
        </p>
        <div class="actions puzzle-controls">
            <Button
                label=move || tr(puzzle.read().undo_label.clone())
                icon=Glyph::Undo
                disabled=move || !puzzle.read().can_undo
                on:pointerdown=move |_| page.send(Hold::Undo)
                on_press=move || page.send(PuzzleEvent::Undo)
            />
            <Button
                label=w::REDO
                icon=Glyph::Redo
                icon_only=true
                disabled=move || !puzzle.read().can_redo
                on:pointerdown=move |_| page.send(Hold::Redo)
                on_press=move || page.send(Action::Redo)
            />
            <Button
                attr:aria-keyshortcuts=move || tr(puzzle.read().hint_key.clone())
                label=move || tr(puzzle.read().hint_label)
                icon=Glyph::Bulb
                on_press=move || page.send(PuzzleEvent::ToggleHint)
            />
            <Button
                label=w::START_OVER
                icon=Glyph::Restart
                disabled=move || !puzzle.read().can_restart
                on_press=move || page.send(Action::Restart)
            />
        </div>
    }
}
