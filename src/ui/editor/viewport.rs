use crate::{
    app::editor::{EditorEvent, zoom::Zoom},
    ui::state::use_page,
};
use leptos::{html, prelude::*};
use web_sys::PointerEvent;

/// The room that the level has. Two fingers zoom and pan it there.
#[component]
pub fn Viewport(children: Children) -> impl IntoView {
    let page = use_page();
    let element = NodeRef::<html::Div>::new();
    let zoom = RwSignal::new(Zoom::default());
    // The finger's place, and the size of the room.
    let measure = move |event: &PointerEvent| {
        let room = element.get()?.get_bounding_client_rect();
        let (x, y) = (f64::from(event.client_x()) - room.left(), f64::from(event.client_y()) - room.top());
        let point = [x - room.width() / 2.0, y - room.height() / 2.0];
        (event.pointer_type() == "touch").then_some((point, [room.width(), room.height()]))
    };

    let put_down = move |event: PointerEvent| {
        if let Some((at, _)) = measure(&event) {
            zoom.write().put_down(event.pointer_id(), at);
        }
        if zoom.read().is_pinching() {
            page.send(EditorEvent::CancelStroke);
        }
    };
    let drag = move |event: PointerEvent| {
        if let Some((to, size)) = measure(&event) {
            zoom.write().drag(event.pointer_id(), to, size);
        }
    };
    let lift = move |event: PointerEvent| zoom.write().lift(event.pointer_id());

    view! {
        <div
            node_ref=element
            class="viewport"
            on:pointerdown=put_down
            on:pointermove=drag
            on:pointerup=lift
            on:pointercancel=lift
        >
            <div class="stage" style:transform=move || zoom.read().transform()>
                {children()}
            </div>
        </div>
    }
}
