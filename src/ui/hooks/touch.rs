use super::{listen::listen, use_interval};
use crate::{
    app::input::{
        hold::{REPEAT_MS, Repeat},
        touch::{Pointer, Touch, Under},
    },
    browser::focus,
    ui::state::use_page,
};
use leptos::ev;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

/// Passes on what fingers and the mouse do.
pub fn use_touch() {
    let page = use_page();
    listen(ev::pointerdown, move |event| {
        if event.button() == 0 {
            page.send(Touch::Down(pointer(&event), under(&event)));
        }
    });
    listen(ev::pointermove, move |event| {
        let is_hovering = pointer(&event).is_mouse && event.buttons() == 0;
        if !is_hovering {
            page.send(Touch::Move(pointer(&event)));
        }
    });
    listen(ev::touchmove, move |event| page.send_for(&event, Touch::Scroll(under(&event))));
    listen(ev::pointerup, move |event| page.send(Touch::Up(pointer(&event))));
    listen(ev::pointercancel, move |event| page.send(Touch::Cancel(pointer(&event))));
    use_interval(REPEAT_MS, page.select(|page| page.fingers.held.is_some()), move || page.send(Repeat));
    listen(ev::click, move |event| {
        // A click without a count comes from a key or a screen reader.
        if event.detail() > 0 {
            page.send_for(&event, Touch::Click(focus::holder()));
        }
    });
}

fn pointer(event: &PointerEvent) -> Pointer {
    Pointer {
        id: event.pointer_id(),
        at: (event.client_x(), event.client_y()),
        is_mouse: event.pointer_type() == "mouse",
    }
}

fn under(event: &Event) -> Under {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_within =
        |selector| target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))));
    let kinds = [
        ("input", Under::Slider),
        (".pad, .viewport", Under::Surface),
        (".result", Under::Result),
        ("button, a, .notice", Under::Control),
    ];
    kinds.into_iter().find(|kind| is_within(kind.0)).map_or(Under::Nothing, |kind| kind.1)
}
