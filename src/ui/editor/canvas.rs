use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use crate::{
    grid::{Board, Cell, Direction},
    play::{Editor, Flaw, Tool},
    rules::Mark,
    shapes::{blocks, view_box},
    store::Theme,
    ui::{
        board::{Lawn, Portals, Sheet, StillSnake, sprites},
        flow::{Edition, Fresh},
        state::State,
        words as w,
    },
};

/// The level, to paint on with a pointer or with a cursor that the arrows move.
#[component]
pub fn Canvas(tool: Signal<Tool>, flaw: Memo<Option<Flaw>>) -> impl IntoView {
    let state = State::get();
    let editor = state.editor;
    let size = move || editor.read().map().size();
    let aim = RwSignal::new(Cell::new(0, 0));
    // The level may have shrunk from under the cursor.
    let cursor = move || Cell::new(aim.get().x.min(size().width - 1), aim.get().y.min(size().height - 1));

    let cell_under = move |event: &PointerEvent| {
        let bounds = event_target::<Element>(event).get_bounding_client_rect();
        let along = |at: i32, from: f64, length: f64, cells: u8| {
            (((f64::from(at) + 0.5 - from) / length * f64::from(cells)) as u8).min(cells - 1)
        };
        let size = untrack(size);
        Cell::new(
            along(event.client_x(), bounds.left(), bounds.width(), size.width),
            along(event.client_y(), bounds.top(), bounds.height(), size.height),
        )
    };
    let press = move |event: PointerEvent| {
        if event.is_primary() && event.button() == 0 {
            let _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
            let cell = cell_under(&event);
            aim.set(cell);
            state.edit(&mut |editor| editor.press(tool.get_untracked(), cell));
        }
    };
    let move_to = move |cell: Cell| {
        aim.set(cell);
        if editor.read_untracked().is_drawing() {
            state.edit(&mut |editor| editor.drag(cell));
        }
    };
    let drag = move |event: PointerEvent| {
        let cell = cell_under(&event);
        if event.is_primary() && editor.read_untracked().is_drawing() && cell != aim.get_untracked() {
            move_to(cell);
        }
    };
    let release = move || {
        if editor.read_untracked().is_drawing() {
            state.edit(&mut Editor::release);
        }
    };
    let key_down = move |event: KeyboardEvent| {
        let (code, cell) = (event.code(), untrack(cursor));
        let direction =
            ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].iter().position(|&arrow| arrow == code);
        match (direction, code.as_str()) {
            (Some(way), _) => {
                move_to(Board::new(untrack(size), false).neighbour(cell, Direction::ALL[way]).unwrap_or(cell))
            }
            (_, "Space" | "Enter" | "Delete" | "Backspace") if event.repeat() => {}
            (_, "Space" | "Enter") => state.edit(&mut |editor| editor.press(tool.get_untracked(), cell)),
            (_, "Delete" | "Backspace") => state.edit(&mut |editor| editor.press(Tool::Erase, cell)),
            _ => return,
        }
        event.prevent_default();
    };
    let key_up = move |event: KeyboardEvent| {
        if !event.code().starts_with("Arrow") {
            release();
        }
    };

    let sheet = move |sprite: String, holds: fn(Mark) -> bool| {
        let outline = move || {
            editor.with(|editor| blocks(&mut size().cells().filter(|&cell| holds(editor.map().get(cell)))))
        };
        view! { <Sheet sprite=sprite outline=outline /> }.into_any()
    };
    view! {
        <div
            id="canvas"
            class="board"
            role="application"
            tabindex="0"
            aria-label=w::CANVAS_LABEL.get()
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=move |_| release()
            on:pointercancel=move |_| release()
            on:blur=move |_| release()
            on:keydown=key_down
            on:keyup=key_up
        >
            <svg viewBox=move || view_box(size()) aria-hidden="true">
                <Fresh key=size>
                    <Lawn size=size() wraps=false />
                </Fresh>
                {sheet(sprites::WALL.into(), |mark| mark == Mark::Wall)}
                {sheet(sprites::POISON.into(), |mark| mark == Mark::Poison)}
                {sheet(sprites::food(Theme::Garden, None), |mark| mark == Mark::Food)}
                {sheet(sprites::STRAY.into(), |mark| matches!(mark, Mark::Head(_) | Mark::Body(_)))}
                <Fresh key=Edition::of_writes(move || editor.track())><SnakesAndPortals /></Fresh>
                <path class="flawed" d=move || blocks(&mut flaw.read().iter().flat_map(Flaw::cells).copied()) />
                <path class="cursor" d=move || blocks(&mut std::iter::once(cursor())) />
            </svg>
        </div>
        <p class="unseen" aria-live="polite">{move || format!("{} {}", cursor(), w::mark(editor.read().map().get(cursor())))}</p>
    }
}

#[component]
fn SnakesAndPortals() -> impl IntoView {
    let editor = State::get().editor.read();
    let snakes = editor.map().whole_snakes(editor.setup().wrap).into_iter().enumerate();
    let snakes = snakes.filter_map(|(index, segments)| {
        Some(view! { <StillSnake segments=segments? index=index /> }.into_any())
    });
    view! {
        {snakes.collect_view()}
        <Portals pairs=Mark::PORTAL_PAIRS.map(|pair| editor.map().find(Mark::Portal(pair)).collect()).collect() />
    }
}
