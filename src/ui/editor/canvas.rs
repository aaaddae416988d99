use crate::{
    app::editor::EditorEvent,
    editor::{Flaw, Tool},
    grid::{Board, Cell, Direction},
    shapes::blocks,
    ui::{
        board::MapDrawing,
        state::{t, tr, use_page},
        widgets::LiveText,
    },
    words as w,
};
use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent};

const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const RIGHT_BUTTON: i16 = 2;

/// The level, to paint on with a pointer or with a cursor that the arrows move.
#[component]
pub fn Canvas(#[prop(into)] tool: Signal<Tool>, #[prop(into)] flaw: Signal<Option<Flaw>>) -> impl IntoView {
    let page = use_page();
    let element = NodeRef::<html::Div>::new();
    let map = page.select(|page| page.draft.editor.map().clone());
    let wraps = page.select(|page| page.draft.editor.wraps());
    let has_gravity = page.select(|page| page.draft.editor.has_gravity());
    let is_drawing = page.select(|page| page.draft.editor.is_drawing());
    let aim = RwSignal::new(Cell::new(0, 0));
    // The level may have shrunk from under the cursor.
    let cursor = move || map.read().size().nearest(aim.get());

    let cell_under = move |event: &PointerEvent| {
        let (bounds, size) = (element.get()?.get_bounding_client_rect(), map.read().size());
        let along = |at: i32, from: f64, length: f64, cells: u8| {
            ((f64::from(at) + 0.5 - from) / length * f64::from(cells)) as u8
        };
        Some(size.nearest(Cell::new(
            along(event.client_x(), bounds.left(), bounds.width(), size.width),
            along(event.client_y(), bounds.top(), bounds.height(), size.height),
        )))
    };
    let press = move |tool: Tool, cell: Cell| {
        aim.set(cell);
        page.send(EditorEvent::Press(tool, cell));
    };
    let move_to = move |cell: Cell| {
        aim.set(cell);
        page.send(EditorEvent::Drag(cell));
    };
    let release = move || page.send(EditorEvent::Release);

    let pointer_down = move |event: PointerEvent| {
        if let (Some(cell), Some(element), true) = (cell_under(&event), element.get(), event.is_primary()) {
            let _ = element.set_pointer_capture(event.pointer_id());
            match event.button() {
                0 => press(tool.get(), cell),
                RIGHT_BUTTON => press(Tool::Erase, cell),
                _ => {}
            }
        }
    };
    let pointer_move = move |event: PointerEvent| {
        if let Some(cell) =
            cell_under(&event).filter(|&cell| event.is_primary() && is_drawing.get() && cell != aim.get())
        {
            move_to(cell);
        }
    };
    let key_down = move |event: KeyboardEvent| {
        let (key, cell) = (event.key(), cursor());
        match (ARROWS.iter().position(|&arrow| arrow == key), key.as_str()) {
            (Some(way), _) => move_to(
                Board::new(map.read().size(), false).neighbour(cell, Direction::ALL[way]).unwrap_or(cell),
            ),
            (_, " " | "Enter" | "Delete" | "Backspace") if event.repeat() => {}
            (_, " " | "Enter") => press(tool.get(), cell),
            (_, "Delete" | "Backspace") => press(Tool::Erase, cell),
            _ => return,
        }
        event.prevent_default();
    };
    let key_up = move |event: KeyboardEvent| {
        if !ARROWS.contains(&event.key().as_str()) {
            release();
        }
    };

    view! {
        <div
            node_ref=element
            id="canvas"
            class="board"
            class:wraps=wraps
            role="application"
            tabindex="0"
            aria-label=t(w::CANVAS_LABEL)
            on:pointerdown=pointer_down
            on:pointermove=pointer_move
            on:pointerup=move |_| release()
            on:pointercancel=move |_| release()
            on:contextmenu=|event| event.prevent_default()
            on:blur=move |_| release()
            on:keydown=key_down
            on:keyup=key_up
        >
            <MapDrawing map wraps has_gravity>
                <path class="flawed" d=move || blocks(flaw.read().iter().flat_map(Flaw::cells).copied()) />
                <path class="cursor" d=move || blocks([cursor()]) />
            </MapDrawing>
        </div>
        <p class="unseen" aria-live="polite">
            <LiveText text=move || format!("{} {}", cursor(), tr(map.read().get(cursor()))) />
        </p>
    }
}
