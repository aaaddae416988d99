//! What a puzzle has besides its board: undo, and hints.

use leptos::{ev, prelude::*};

use crate::{
    app::{
        keys,
        view::puzzle::{self, Inquiry},
    },
    play::{Action, Session},
    shapes::place,
    ui::{
        context::{tr, use_controls, use_navigation, use_session, use_solver},
        hooks::listen_last,
        widgets::{Button, Glyph, LiveText},
    },
    words::{self as w, Say},
};

#[component]
pub fn PuzzleControls() -> impl IntoView {
    let (session, solver) = (use_session(), use_solver());
    let remark = session.select(move |session| puzzle::remark(session, solver.inquiry().as_ref()));
    let cannot_undo = session.select(|session| !session.can_undo());
    let is_thinking = move || solver.inquiry() == Some(Inquiry::Thinking);
    // A hint that says how far to undo makes that one press.
    let to_undo = move || solver.inquiry().and_then(|hint| hint.undo());
    let undo_label =
        move || tr(to_undo().map_or(w::TAKE_BACK.phrase(), |moves| w::TAKE_BACK_SO_MANY.fill(&[&moves])));
    let toggle_hint = move || match is_thinking() {
        true => solver.cancel(),
        false => session.with(|session| solver.ask(&session.run)),
    };
    use_shortcuts(toggle_hint);

    view! {
        <p class="remark" role="status">
            <LiveText text=move || tr(remark.get()) />
        </p>
        <div class="actions puzzle-controls">
            <Button
                label=undo_label
                icon=Glyph::Undo
                disabled=cannot_undo
                on_press=move || session.dispatch(Action::Undo(to_undo().unwrap_or(1)))
            />
            <Button
                attr:aria-keyshortcuts="H"
                label=move || tr(if is_thinking() { w::CANCEL } else { w::HINT })
                icon=Glyph::Bulb
                on_press=toggle_hint
            />
            <Button
                label=w::START_OVER
                icon=Glyph::Restart
                disabled=cannot_undo
                on_press=move || session.dispatch(Action::Restart)
            />
        </div>
    }
}

/// Ctrl+Z undoes, and H hints unless the player has given it another job.
fn use_shortcuts(hint: impl Fn() + 'static) {
    let (session, navigation, controls) = (use_session(), use_navigation(), use_controls());
    listen_last(ev::keydown, move |event| {
        if !navigation.is_game_in_front() || session.with(Session::has_result) || event.default_prevented() {
            return;
        }
        let is_held = event.ctrl_key() || event.meta_key();
        match (keys::shortcut(&event.key(), controls.place_of(&event)).as_str(), is_held) {
            ("KeyZ", true) if !event.shift_key() => session.dispatch(Action::Undo(1)),
            ("KeyH", false) if !event.repeat() => hint(),
            _ => return,
        }
        event.prevent_default();
    });
}

/// Points the way on from the head.
#[component]
pub fn HintArrow() -> impl IntoView {
    let solver = use_solver();
    let arrow = use_session().select(move |session| solver.inquiry()?.arrow(session));
    move || {
        arrow.get().map(|(cell, way)| {
            view! {
                <g
                    class="hint"
                    data-way=way.to_string()
                    transform=format!("{} rotate({})", place(cell), 90 * way as u16)
                >
                    <path class="inked fill-star" d="M-13 34V0h-22L0-38 35 0H13v34z" />
                </g>
            }
        })
    }
}
